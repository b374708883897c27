import type { Examples, IntentName } from "./data/phrase-book";
import { ASKING_HOW, examplesAmong, VOCABULARY } from "./examples";
import { fitOf } from "./fit";

/** `own` is the visitor's own case. Otherwise it is a general question, which the site may have answered. */
export type Intent = { name: IntentName; own: boolean; asksHow: boolean; isGuess?: boolean; score: number };

/** In a message that says no more than this besides, an example's words mean the same in any order. */
const TERSE = 1;

/** How much else a message may say, in words, for each kind of example to count. */
const ROOM: Record<keyof Examples, number> = {
  own: Infinity,
  ownWhenAlone: 0.5,
  general: Infinity,
  generalWhenTerse: 2,
};

/** Past this, a message with no "I" or "you" in it is about something else, and is not a terse request. */
const IMPERSONAL_ROOM = 3;

const PERSONAL = /(?:^| )(?:i|im|ive|me|my|we|us|our|you|your|u|ur|我|你|您|咱)(?: |$)/;
const OPEN_QUESTION =
  /^(?:what|why|how(?! about)|who|when will|when do)\b|为 什 么|怎 么|多 久|是 什 么|什 么 时 候 (?!能|可|方)/;
const UNDOING = ["cancel", "change", "取消", "修改"];
const ABOUT_THE_PAST = /\b(?:what|when|where|why|who|which|how) (?:\S+ ){0,3}(?:did|was|were) /;

/** The example that fits best. The visitor's own case outranks a general question, and a call-back outranks the rest. */
export function matchExamples(text: string): Intent | null {
  const parts = VOCABULARY.partsOf(text);
  const line = parts.join(" ");
  const personal = PERSONAL.test(line);
  if (!personal && ABOUT_THE_PAST.test(line)) return null;

  const words = VOCABULARY.wordsOf(parts);
  const present = new Set(words.map(({ name }) => name));
  const asksHow = ASKING_HOW.test(line) && !present.has("_reference");
  // Neither a question about call-backs nor a wish to undo one is a request for one.
  const mayAskForCall =
    !OPEN_QUESTION.test(line) &&
    (present.has("call me") || present.has("联系我") || !UNDOING.some((word) => present.has(word)));
  const intents = examplesAmong(present).flatMap((example): Intent[] => {
    const { name, kind, words: wanted } = example;
    const fit = fitOf(wanted, words);
    if (!fit) return [];
    const rest = words.reduce((sum, word) => sum + (wanted.includes(word.name) ? 0 : word.weight), 0);
    const isSure = rest <= TERSE || (fit === "close" && (personal || rest <= IMPERSONAL_ROOM));
    const own = kind.startsWith("own") && isSure && !asksHow;
    if (rest > ROOM[kind] || (name === "call-back" && !(own && mayAskForCall))) return [];
    return [{ name, own, asksHow, score: wanted.length / (wanted.length + rest) }];
  });
  return intents.sort((one, other) => rank(other) - rank(one))[0] ?? null;
}

function rank({ name, own, score }: Intent): number {
  return Number(own) * 2 + Number(name === "call-back") + score;
}
