import { scoreByWords } from "./by-words";
import { INTENT_NAMES, type IntentName, type Request, REQUESTS } from "./intent-names";
import { chancesOf } from "./linear-model";

export type Intent = {
  name: IntentName;
  /** The chance of `name`. */
  score: number;
  /** The chance that the message needs a person, whatever for. */
  forPerson: number;
  /** What for, if it does. */
  request: Request;
};

const LONGEST = 600;

/** What a message is after, judged without the site. */
export async function tellIntent(message: string): Promise<Intent> {
  const chances = chancesOf(scoreByWords(message.slice(0, LONGEST)));
  const requests = chances.slice(0, REQUESTS.length);
  const score = Math.max(...chances);
  return {
    name: INTENT_NAMES[chances.indexOf(score)]!,
    score,
    forPerson: requests.reduce((sum, chance) => sum + chance),
    request: REQUESTS[requests.indexOf(Math.max(...requests))]!,
  };
}
