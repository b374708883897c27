import { stem as stemWord } from "@/lib/search/stem";
import { BREAKS, FILLERS, MARKERS, OPERATORS, VERBS } from "./data/grammar";
import { GROUPS, SYNONYMS } from "./data/synonyms";
import { NAMED_FIGURES } from "./data/units";
import { contains, hasAny, isClaim, isOneOf, type Token } from "./token";

const EXACT = new Map<string, Token>();
const STEMMED = new Map<string, Token>();

function add(type: Token["type"], list: string, entries = EXACT): void {
  for (const group of groupsOf(list))
    for (const word of group) entries.set(entries === EXACT ? word : stem(word), { type, key: group[0]! });
}

add("filler", VERBS, STEMMED);
add("word", `${SYNONYMS}|${GROUPS}`, STEMMED);
// These words say more than their stems do.
add("word", "included | used | last, final");
add("filler", `${groupsOf(FILLERS).flat().join("|")}|${MARKERS}`);
add("operator", OPERATORS);
add("break", BREAKS);
add("figure", NAMED_FIGURES);
for (const style of ["long", "short"] as const) {
  for (let count = 1; count <= 12; count++) {
    const month = new Date(2024, count - 1).toLocaleString("en-GB", { month: style }).toLowerCase();
    if (month !== "may") add("figure", `month.of-year ${count}, ${month}`);
    // 2024 began on a Monday.
    for (const locale of count <= 7 ? ["en", "zh"] : []) {
      const day = new Date(2024, 0, count).toLocaleString(locale, { weekday: style }).toLowerCase();
      add("figure", `day.week ${count}, ${day}, ${day}s`);
    }
  }
}

export const AUDIENCES = groupsOf(GROUPS)
  .map(([key]) => key)
  .join(" ");

/** A price says "costs" by itself, and an email address "write to". */
const IMPLIED_BY = new Map([
  ["cost", "#money #share"],
  ["need", "#money #span least"],
  ["include", "have with 、 included"],
  ["included", "include"],
  ["all", "per any"],
  ["any", "not without all"],
  ["per", "all"],
  ["both", "and"],
  ["either", "or"],
  ["long", "#span"],
  ["old", "#span"],
  ["least", "start"],
  ["contact", "#address #phone"],
  ["call", "#phone"],
  ["number", "#phone"],
  ["send", "#address"],
]);

export function isImplied({ key }: Token, tokens: Token[]): boolean {
  return IMPLIED_BY.has(key) && tokens.some((one) => isOneOf(one, IMPLIED_BY.get(key)!) && one.key !== "money.free 0");
}

export function isSaid(token: Token, said: Token[]): boolean {
  if (!isClaim(token) || token.isSpare || contains(said, token)) return true;
  if (token.key === "maybe") return hasAny(said, "can") && !hasAny(said, "we");
  if (isOneOf(token, "ship send") && hasAny(said, "you") && hasAny(said, "get")) return true;
  if (token.key === "customer") return hasAny(said, "you your");
  // "Not all" says less than "not" does.
  if (isOneOf(token, "all always")) return !hasAny(said, "not");
  return isOneOf(token, "if any include included") || isImplied(token, said);
}

/** Takes folded text. */
export function lookUp(phrase: string): Token | undefined {
  return EXACT.get(phrase) ?? STEMMED.get(stem(phrase));
}

export function stem(phrase: string): string {
  return phrase.replace(/[a-z]+/g, (word) => stemWord(word));
}

/** Commas part the entries of a group, and so does a space after a Han character. */
export function groupsOf(list: string): string[][] {
  return list.split("|").map((group) => group.trim().split(/,\s+|(?<=\p{sc=Han})\s+/u));
}
