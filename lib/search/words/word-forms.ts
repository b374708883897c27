import { stem } from "../stem";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const WEEKDAYS = ["mon", "tues", "wednes", "thurs", "fri", "satur", "sun"].map((day) => `${day}day`);
const CHINESE_WEEKDAYS = "一二三四五六日";
const DAY_RANGE =
  /\b(mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6} ?(?:to|through|[-–—]) ?(mon|tue|wed|thu|fri|sat|sun)|(?:周|星期)([一二三四五六日]) ?[至到~–—-] ?(?:周|星期)?([一二三四五六日])/g;

/** A model's code, such as "KP-200S": its series, then its number. */
export const CODE = /\b([a-z]{1,5}-)(\d[a-z\d]{0,11})\b/g;

/** Terms that folded text implies: "checkup" for "check-up", "kp200" and "kp-" for "KP-200", and the days within a range. */
export function impliedTermsOf(folded: string): string[] {
  const joined = (folded.match(/\b[a-z]{1,12}-[a-z]{2,12}\b/g) ?? []).map((word) => word.replace("-", ""));
  const codes = [...folded.matchAll(CODE)].flatMap(([code, series = ""]) => [series, stem(code.replace("-", ""))]);
  return joined.map(stem).concat(codes, daysWithin(folded));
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
