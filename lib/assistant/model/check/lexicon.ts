import { stem as stemWord } from "@/lib/search/stem";
import { CHINESE } from "./data/chinese";
import { ENGLISH } from "./data/english";
import { NAMED_FIGURES } from "./data/units";
import type { Token } from "./token";

export type Operator =
  | ("not" | "without" | "except" | "only" | "if" | "most" | "least" | "about" | "before" | "after" | "until")
  | ("maybe" | "usually" | "always" | "all" | "any" | "some")
  | ("hourly" | "daily" | "nightly" | "weekly" | "monthly" | "yearly");

/** The words of one language that a rewording may add or exchange, and those that it may not touch. */
export type Lexicon = {
  /** Grammar. Parted by spaces. */
  fillers: string;
  /** Words that claim nothing by themselves. Parted by spaces. */
  light: string;
  /** Synonym groups so general that one may stand in for a light word, as "accept" does for "take". */
  general: string;
  /** Words that may be added to a sentence that is all there, but never put in another's place. Parted by commas. */
  padding: string;
  /** Groups parted by "|", words by commas. */
  synonyms: string;
  operators: Record<Operator, string>;
  /** Conjunctions that end a clause. */
  breaks: string;
};

export const LONGEST_ENTRY = 4;

const EXACT = new Map<string, Token>();
const STEMMED = new Map<string, Token>();

for (const { fillers, light, synonyms, operators, breaks } of [ENGLISH, CHINESE]) {
  for (const word of fillers.split(/\s+/)) EXACT.set(word, { type: "filler", key: word });
  for (const word of light.split(/\s+/)) STEMMED.set(stem(word), { type: "light", key: stem(word) });
  for (const group of synonyms.split("|").map(entries)) {
    // A word in two groups joins them.
    const key = group.map((word) => STEMMED.get(stem(word))).find((known) => known?.type === "word")?.key;
    for (const word of group) STEMMED.set(stem(word), { type: "word", key: key ?? stem(group[0] ?? word) });
  }
  for (const word of entries(breaks)) EXACT.set(word, { type: "break", key: word });
  for (const [key, words] of Object.entries(operators)) {
    for (const word of entries(words)) EXACT.set(word, { type: "operator", key });
  }
}
for (const [key, words] of Object.entries(NAMED_FIGURES)) {
  for (const word of entries(words)) EXACT.set(word, { type: "figure", key });
}

export const GENERAL = new Set(
  [ENGLISH, CHINESE].flatMap(({ general }) => entries(general).map((word) => lookUp(word)?.key)),
);

export const PADDING = new Set(
  [ENGLISH, CHINESE].flatMap(({ padding }) => entries(padding).map((word) => lookUp(word)?.key ?? stem(word))),
);

/** Takes a folded word or phrase. */
export function lookUp(phrase: string): Token | undefined {
  return EXACT.get(phrase) ?? STEMMED.get(stem(phrase));
}

export function stem(phrase: string): string {
  return phrase.replace(/[a-z]+/g, (word) => stemWord(word));
}

export function entries(list: string): string[] {
  return list.split(",").map((entry) => entry.trim());
}
