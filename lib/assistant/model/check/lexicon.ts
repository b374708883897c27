import { stem as stemWord } from "@/lib/search/stem";
import { BREAKS, FILLERS, LIGHT, MARKERS, OPERATORS } from "./data/grammar";
import { NAMED_FIGURES } from "./data/units";
import { GROUPS, SYNONYMS } from "./data/synonyms";
import type { Token } from "./token";

const EXACT = new Map<string, Token>();
const STEMMED = new Map<string, Token>();

for (const [type, list] of [
  ["light", LIGHT],
  ["word", `${SYNONYMS}|${GROUPS}`],
] as const) {
  for (const group of groupsOf(list)) for (const word of group) STEMMED.set(stem(word), { type, key: group[0]! });
}
for (const word of groupsOf(FILLERS).flat()) EXACT.set(word, { type: "filler", key: word });
// These words say more than their stems do.
const closedClasses = {
  word: "included | used | last, final",
  filler: MARKERS,
  operator: OPERATORS,
  break: BREAKS,
  figure: NAMED_FIGURES,
};
for (const [type, list] of Object.entries(closedClasses) as [Token["type"], string][]) {
  for (const group of groupsOf(list)) for (const word of group) EXACT.set(word, { type, key: group[0]! });
}
for (const style of ["long", "short"] as const) {
  for (let count = 1; count <= 12; count++) {
    const month = new Date(2024, count - 1).toLocaleString("en-GB", { month: style }).toLowerCase();
    if (month !== "may") EXACT.set(month, { type: "figure", key: `month.of-year ${count}` });
    // 2024 began on a Monday.
    for (const locale of count <= 7 ? ["en", "zh"] : []) {
      const day = new Date(2024, 0, count).toLocaleString(locale, { weekday: style }).toLowerCase();
      for (const word of [day, `${day}s`]) EXACT.set(word, { type: "figure", key: `day.week ${count}` });
    }
  }
}

export const AUDIENCES = groupsOf(GROUPS)
  .map(([key]) => key)
  .join(" ");

/** Takes a folded word or phrase. */
export function lookUp(phrase: string): Token | undefined {
  const token = EXACT.get(phrase) ?? STEMMED.get(stem(phrase));
  // A participle makes no clause: "weather permitting".
  return token?.type === "light" && /(?:ed|ing)$/.test(phrase) ? { ...token, type: "filler" } : token;
}

export function stem(phrase: string): string {
  return phrase.replace(/[a-z]+/g, (word) => stemWord(word));
}

/** Commas part the entries of a group, and so does a space after a Han character. */
export function groupsOf(list: string): string[][] {
  return list.split("|").map((group) => group.trim().split(/,\s+|(?<=\p{Script=Han})\s+/u));
}
