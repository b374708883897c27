import { SYNONYMS } from "./data/synonyms";
import { isHan } from "./split-words";
import { stem } from "./stem";

const GROUPS = new Map<string, string[]>();
for (const group of SYNONYMS) {
  for (const phrase of group) {
    const key = keyOf(phrase);
    GROUPS.set(key, [...new Set([...(GROUPS.get(key) ?? []), ...group.filter((other) => other !== phrase)])]);
  }
}

/** Takes a folded word or phrase, in any of its inflections. */
export function synonymsOf(phrase: string): string[] {
  return GROUPS.get(keyOf(phrase)) ?? [];
}

function keyOf(phrase: string): string {
  if (isHan(phrase)) return phrase;
  return phrase.includes(" ") ? phrase.split(" ").map(stem).join(" ") : stem(phrase);
}
