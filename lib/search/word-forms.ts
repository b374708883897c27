import { stem } from "./stem";
import { frequencyOf } from "./word-frequency";

const SHORTEST_PART = 4;
const SHORTEST_BASE = 4;
const ENDINGS = ["er", "est", "y", "ly", "ty", "ety", "ist", "or", "ian", "n"];
const DERIVED = /(?:ers?|est|e?ty|ly|y|ists?|ors?|ians?|(?<=a)ns?)$/;
const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const WEEKDAYS = ["mon", "tues", "wednes", "thurs", "fri", "satur", "sun"].map((day) => `${day}day`);
const CHINESE_WEEKDAYS = "一二三四五六日";
const DAY_RANGE =
  /\b(mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6} ?(?:to|through|[-–—]) ?(mon|tue|wed|thu|fri|sat|sun)|(?:周|星期)([一二三四五六日]) ?[至到~–—-] ?(?:周|星期)?([一二三四五六日])/g;

/** Terms that folded text implies: "checkup" for "check-up", "lawn" for "lawnmower", the days within a range. */
export function impliedTermsOf(folded: string): string[] {
  const joined = (folded.match(/\b[a-z]{1,12}-[a-z]{2,12}\b/g) ?? []).map((word) => word.replace("-", ""));
  const parts = (folded.match(/\b[a-z]{8,20}\b/g) ?? []).flatMap(splitCompound);
  return [...joined, ...parts].map(stem).concat(daysWithin(folded));
}

/** What stemming leaves apart: "safe" and "safer", "risk" and "risky", "4" and "four". Most guesses are not words. */
export function relatedForms(word: string): string[] {
  const number = /^\d\d?$/.test(word) ? NUMBERS[Number(word)] : NUMBERS.includes(word) && String(NUMBERS.indexOf(word));
  if (number) return [number];
  const bare = word.replace(DERIVED, "");
  const isDerived = bare !== word && bare.length >= SHORTEST_BASE;
  const bases = isDerived ? [bare, `${bare}e`, bare.replace(/i$/, "y"), bare.replace(/(.)\1$/, "$1")] : [];
  const root = word.length >= SHORTEST_BASE ? word.replace(/e$/, "") : undefined;
  const derived = root && !isDerived ? ENDINGS.map((ending) => root + ending) : [];
  return [...new Set([...bases, ...derived])].filter((guess) => frequencyOf(guess));
}

/** The two common words that an uncommon one is made of, if it is. */
export function splitCompound(word: string): string[] {
  if (frequencyOf(word)) return [];
  for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_PART; cut++) {
    const parts = [word.slice(0, cut), word.slice(cut)];
    if (parts.every((part) => frequencyOf(part))) return parts;
  }
  return [];
}

/** Every spelling one slip away, the likeliest slips first. The first letter is seldom the wrong one. */
export function* respellings(word: string): Generator<string> {
  for (let at = 0; at < word.length - 1; at++) yield word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2);
  for (let at = 1; at <= word.length; at++)
    for (const letter of LETTERS) yield word.slice(0, at) + letter + word.slice(at);
  for (let at = 1; at < word.length; at++) yield word.slice(0, at) + word.slice(at + 1);
  for (let at = 1; at < word.length; at++)
    for (const letter of LETTERS) yield word.slice(0, at) + letter + word.slice(at + 1);
}

function daysWithin(folded: string): string[] {
  return [...folded.matchAll(DAY_RANGE)].flatMap(([, from, to, chineseFrom = "", chineseTo = ""]) => {
    const dayOf = (name: string): number => WEEKDAYS.findIndex((day) => day.startsWith(name));
    const [first, last] =
      from && to ? [dayOf(from), dayOf(to)] : [chineseFrom, chineseTo].map((day) => CHINESE_WEEKDAYS.indexOf(day));
    return WEEKDAYS.map((day, at) => (from ? stem(day) : `周${CHINESE_WEEKDAYS[at]}`)).slice(first, last! + 1);
  });
}
