import { MARKS, type Scan, take } from "../scan";
import { CHINESE_NUMBER, ENGLISH_NUMBER, readNumber } from "./read-number";
import { addDays, type Days } from "./time-wish";

const FROM_TODAY: [RegExp, number][] = [
  [/大后天/, 3],
  [/\bday after tomorrow\b|后天|后日/, 2],
  [/\bday before yesterday\b|前天/, -2],
  [/\b(?:tomm?orr?ow|tmrw?|tomoz)\b|明[天日儿]|明(?=[早晚])/, 1],
  [/\byesterday\b|\blast (?=night)|昨[天日]|昨(?=晚)/, -1],
  [/\btoday\b|\bto(?=night)|\bthis (?=morning|afternoon|evening)|今[天日儿]|今(?=[早晚])/, 0],
];

const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const ENGLISH_WEEKDAY =
  /\b(?:(next|last|this|coming) )?(mon|tue|wed|thu|fri|sat|sun)(?:(?:s|nes|rs|ur)?days?|s|rs?)?\b( after next| week\b)?/;
const CHINESE_WEEKDAY =
  /(下下|(?<!一)下|(?<![早晚马])上|这|本)?个?(?:周|星期|礼拜) ?([一二三四五六日天]|[1-7](?![\d点:]))/;
const WEEK =
  /\b(?:(next|last|this) )?(weekends?|weekdays?)\b|\b(next|last|this) week\b|\bweek after (next)\b|(下下|(?<!一)下|(?<![早晚马])上|这|本)个?(?:周|星期|礼拜)(末)?|(周末|工作日)/;
const COUNT = String.raw`\d\d?|${ENGLISH_NUMBER}|${CHINESE_NUMBER}|a couple of|a`;
const AHEAD = new RegExp(
  String.raw`\bin (${COUNT}) (day|week)s?\b|\b(${COUNT}) (day|week)s? from\b(?: now)?|(${COUNT}) ?个?(天|周|星期|礼拜)[以之]?后`,
);
const WEEKS_AHEAD: Record<string, number> = { 下下: 2, 下: 1, next: 1, 上: -1, last: -1 };

/** A day named by its distance from today. Weeks start on Monday: "next Tuesday" and 下周二 lie in next week. */
export function readDay(scan: Scan, today: Date): Days | null {
  const ahead = take(scan, AHEAD, MARKS.day)?.slice(1).filter(Boolean);
  const weekday = take(scan, ENGLISH_WEEKDAY, MARKS.day) ?? take(scan, CHINESE_WEEKDAY, MARKS.day);
  const week = take(scan, WEEK, MARKS.day);
  const [near] = FROM_TODAY.filter(([pattern]) => take(scan, pattern, MARKS.day));
  const nearDay = near && addDays(today, near[1]);
  const named = nearDay ? { first: nearDay } : weekday && onWeekday(weekday, week?.[0], today);
  if (ahead) {
    const [count = "", unit = ""] = ahead;
    return { first: addDays(named?.first ?? today, readNumber(count) * (/day|天/.test(unit) ? 1 : 7)) };
  }
  return named ?? (week && inWeek(week[0], today));
}

function onWeekday([, which = "", name = "", later]: RegExpExecArray, week: string | undefined, today: Date): Days {
  const index = WEEKDAYS.includes(name) ? WEEKDAYS.indexOf(name) : /[日天]/.test(name) ? 6 : readNumber(name) - 1;
  const weeks = later?.includes("next") ? 2 : (WEEKS_AHEAD[which] ?? (week ? weeksAhead(week) : 0));
  const day = addDays(mondayOf(today), index + 7 * weeks);
  if (weeks !== 0) return { first: day };
  const coming = day < today ? addDays(day, 7) : day;
  return later ? { first: addDays(coming, 7) } : { first: coming, weekly: true };
}

function inWeek(words: string, today: Date): Days {
  const weeks = weeksAhead(words);
  const [from, to] = /weekend|末/.test(words) ? [5, 6] : [0, 4];
  const monday = addDays(mondayOf(today), 7 * weeks);
  return { first: addDays(monday, from), last: addDays(monday, to), weekly: weeks === 0 };
}

function weeksAhead(words: string): number {
  return words.includes("after next") ? 2 : (WEEKS_AHEAD[/下下|下|上|next|last/.exec(words)?.[0] ?? ""] ?? 0);
}

function mondayOf(day: Date): Date {
  return addDays(day, -((day.getUTCDay() + 6) % 7));
}
