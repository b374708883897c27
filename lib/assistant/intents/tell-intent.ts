import { localModels } from "@/lib/search/meaning/local-models";
import { scoreByMeaning } from "./by-meaning";
import { scoreByWords } from "./by-words";
import { clausesOf } from "./clauses-of";
import { INTENT_NAMES, type IntentName, type Request, REQUESTS } from "./intent-names";
import { chancesOf } from "./chances-of";

export type Intent = {
  name: IntentName;
  /** The chance of `name`. */
  score: number;
  /** The chance that the message needs a person, whatever for. */
  forPerson: number;
  /** What for, if it does. */
  request: Request;
  /** The same chance, should the site have no word on its prices or terms. */
  ifUnwritten: number;
  /** Its clause that is likeliest to need a person, if it has several. */
  clause?: Intent;
  /** The questions beside the request, in a mixed message. */
  questions: string[];
};

const LONGEST = 400;
/** A clause has lost its context, so it must be plain to count either way. */
const CLAUSE = { request: 0.8, question: 0.4 };
const ASKING = new Set<IntentName>(["question", "list-price", "terms"]);

/** What a message is after, judged without the site. One plain request decides, however much stands around it. */
export async function tellIntent(message: string): Promise<Intent> {
  const clauses = clausesOf(message);
  const scores = await score([message, ...clauses].map((text) => text.slice(0, LONGEST)));
  const [whole, ...parts] = scores.map(toIntent) as [Intent, ...Intent[]];
  const requests = parts.filter(({ forPerson }) => forPerson >= CLAUSE.request);
  if (requests.length === 0) return { ...whole, clause: plainestOf(parts) };
  return {
    // Whatever else they need, a visitor who asks for a call is to get one.
    ...(requests.find(({ name }) => name === "call-back") ?? plainestOf([whole, ...requests])!),
    questions: clauses.filter((_, at) => parts[at]!.forPerson < CLAUSE.question && ASKING.has(parts[at]!.name)),
  };
}

function plainestOf(intents: Intent[]): Intent | undefined {
  return intents.toSorted((one, other) => other.forPerson - one.forPerson)[0];
}

/** Meaning knows paraphrases; words know "my" from "your", which embeddings blur. */
async function score(texts: string[]): Promise<number[][]> {
  const byWords = texts.map(scoreByWords);
  const models = localModels();
  const vectors = "embed" in models && (await models.embed(texts).catch(() => undefined));
  if (!vectors) return byWords;
  return vectors.map((vector, text) => scoreByMeaning(vector).map((one, at) => (one + byWords[text]![at]!) / 2));
}

function toIntent(scores: number[]): Intent {
  const chances = chancesOf(scores);
  const requests = chances.slice(0, REQUESTS.length);
  const forPerson = requests.reduce((sum, chance) => sum + chance);
  const score = Math.max(...chances);
  return {
    name: INTENT_NAMES[chances.indexOf(score)]!,
    score,
    forPerson,
    ifUnwritten: forPerson + chances[INTENT_NAMES.indexOf("list-price")]! + chances[INTENT_NAMES.indexOf("terms")]!,
    request: REQUESTS[requests.indexOf(Math.max(...requests))]!,
    questions: [],
  };
}
