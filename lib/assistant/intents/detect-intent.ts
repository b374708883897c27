import type { Examples, IntentName } from "./data/phrase-book";
import { ASKING_HOW, type Example, EXAMPLES, VOCABULARY } from "./examples";
import type { Word } from "./vocabulary";

/** `own` is the visitor's own case. Otherwise it is a general question, which the site may have answered. */
export type Intent = { name: IntentName; own: boolean; score: number };

/** How many other words may stand among an example's. */
const GAP = 4;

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
const ABOUT_THE_PAST = /^(?:\S+ ){0,5}(?:did|was|were) /;
const NOT = new Set(["not", "没"]);
const WANT = new Set(["want", "想"]);

/** The example that fits best. The visitor's own case outranks a general question, and a call-back outranks the rest. */
export function detectIntent(text: string): Intent | null {
  const parts = VOCABULARY.partsOf(text);
  const line = parts.join(" ");
  const personal = PERSONAL.test(line);
  if (!personal && ABOUT_THE_PAST.test(line) && /^wh|^how|^in wh/.test(line)) return null;

  const words = VOCABULARY.wordsOf(parts);
  const present = new Set(words.map(({ name }) => name));
  const asksHow = ASKING_HOW.test(line) && !present.has("_reference");
  const intents = EXAMPLES.filter(
    (example) => example.words.every((word) => present.has(word)) && fits(example, words),
  ).flatMap(({ name, kind, words: matched }): Intent[] => {
    const rest = words.reduce((sum, word) => sum + (matched.includes(word.name) ? 0 : word.weight), 0);
    const own = kind.startsWith("own") && !asksHow && (personal || rest <= IMPERSONAL_ROOM);
    if (rest > ROOM[kind] || (name === "call-back" && !own)) return [];
    return [{ name, own, score: matched.length / (matched.length + rest) }];
  });
  return intents.sort((one, other) => rank(other) - rank(one))[0] ?? null;
}

function rank({ name, own, score }: Intent): number {
  return Number(own) * 2 + Number(name === "call-back") + score;
}

/** All its words stand close together, and none of them is something that the visitor says they do not want. */
function fits({ words: wanted }: Example, words: Word[]): boolean {
  const aboutRefusing = wanted.some((name) => NOT.has(name));
  const names = words.map(({ name }, at) => (!aboutRefusing && isRefused(words, at) ? "" : name));
  return names.some((first, at) => {
    const stretch = wanted.includes(first) ? names.slice(at, at + wanted.length + GAP) : [];
    return wanted.every((name) => stretch.includes(name));
  });
}

function isRefused(words: Word[], at: number): boolean {
  const [twoBefore = "", before = "", name = ""] = [at - 2, at - 1, at].map((index) => words[index]?.name);
  if (NOT.has(before)) return WANT.has(name) || name === "call me" || name === "联系我";
  return NOT.has(twoBefore) && WANT.has(before);
}
