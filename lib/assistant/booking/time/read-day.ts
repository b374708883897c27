import { en, zh } from "chrono-node";
import type { Locale } from "@/lib/contracts/locale";
import { anyOf, type Scan, take } from "../scan";
import { NUMBER, readNumber } from "./read-clock";
import { addDays, type TimeWish } from "@/lib/bookings/time-wish";

const MONTH = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sep|sept|oct|nov|dec)(?:[eo]m?ber)?)\b`;
const ORDINAL = String.raw`(?:\d\d?(?:st|nd|rd|th)?|(?:(?:twenty|thirty)[ -])?(?:first|second|third|[a-z]{3,8}th))`;
const YEAR = String.raw`(?:,? +20\d\d\b)?`;
/** Where a date stands. chrono-node reads it, but would also take the hour beside it, which it reads less well. */
const DATE = anyOf(
  /(?<!\d)20\d\d[./-]\d\d?[./-]\d\d?(?!\d)t?/,
  String.raw`(?<![\d:]|\bat )\b${ORDINAL}(?: of |[ -])?${MONTH}${YEAR}`,
  String.raw`\b${MONTH}\.? (?:the )?${ORDINAL}\b(?![\d:]| ?[ap]\.?m\b)${YEAR}`,
  String.raw`(?:20\d\d ?年 ?)?${NUMBER} ?月 ?${NUMBER}(?: ?[日号]|(?![\d点:]))`,
  /(?<![\d:./-])\d\d?(?:\/|[.-](?=\d\d?[.-]20\d\d))\d\d?(?:[./-](?:20)?\d\d)?(?![\d:])/,
);
const DAY_OF_MONTH = new RegExp(
  String.raw`\b(\d\d?)(?:st|nd|rd|th)\b|(下个?月)?(?<!\d)(${NUMBER}) ?[号日](?![码线楼])`,
);
const FROM_TODAY: [RegExp, number][] = [
  [/大后天/, 3],
  [/\bday after tomorrow\b|后[天日]/, 2],
  [/\b(?:tomm?orr?ow|tmrw?|tomoz)\b|明[天日儿]|明(?=[早晚])/, 1],
  [/\byesterday\b|\blast (?=night)|昨[天日]|昨(?=晚)/, -1],
  [/\btoday\b|\bto(?=night)|\bthis (?=morning|afternoon|evening)|今[天日儿]|今(?=[早晚])/, 0],
];

const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const WHICH = String.raw`(?:\b(?:next|last|this|coming) |(?:下下|(?<!一)下|(?<![早晚马])上|这|本)个?)`;
const WEEKDAY = anyOf(
  String.raw`${WHICH}?\b(${WEEKDAYS.join("|")})(?:(?:s|nes|rs|ur)?days?|s|rs?)?\b(?: after next| week\b)?`,
  String.raw`${WHICH}?(?:周|星期|礼拜) ?([一二三四五六日天]|[1-7](?![\d点:]))`,
);
const WEEK = anyOf(
  String.raw`${WHICH}?(?:\bweek(?:end|day)s?\b|周末|工作日)|${WHICH}(?:week\b|周|星期|礼拜)|\bweek after next`,
);

/** The day or days named. `earlier` is the day that is being corrected: "Wednesday" and "the 6th" lie beside it. */
export function readDay(scan: Scan, today: Date, locale: Locale, earlier?: Date): TimeWish | null {
  const written = take(scan, DATE)?.[0];
  const weekday = take(scan, WEEKDAY);
  const ordinal = written ? null : take(scan, DAY_OF_MONTH);
  const week = take(scan, WEEK)?.[0];
  const near = FROM_TODAY.find(([pattern]) => take(scan, pattern));
  const dates = written ? datesOf(written, today, locale) : ordinal && inMonth(ordinal, today, earlier);
  if (dates?.length === 0) return { impossible: true };

  const named = dates ?? (near && [addDays(today, near[1])]);
  const onWeekday = weekday && dayOfWeek(weekday, week, today, earlier);
  if (!named) return onWeekday ? { days: onWeekday } : week ? { days: inWeek(week, today) } : null;
  // "Tuesday 5 January" names one day twice, and the two must agree.
  const [first, second] = named.filter(
    (day) =>
      (!onWeekday || onWeekday.first.getUTCDay() === day.getUTCDay()) && (!near || +day === +addDays(today, near[1])),
  );
  return !first ? { unclear: ["days"] } : second ? { either: [first, second] } : { days: { first } };
}

/** Both readings of 3/4, though Chinese puts the month first. A date in the last week is a slip, not next year's. */
function datesOf(written: string, today: Date, locale: Locale): Date[] {
  const isHan = written.includes("月");
  const spelled = isHan ? written.replaceAll(" ", "") : written.replace(/ the(?= )|(?<=\d)t$/, "");
  const since = new Date(today.getUTCFullYear(), today.getUTCMonth(), today.getUTCDate() - 7);
  const days = (isHan ? [zh.hans] : locale === "zh" ? [en] : [en, en.GB]).flatMap((parser) => {
    const start = parser.parse(spelled, since, { forwardDate: true })[0]?.start;
    return start?.isCertain("day") ? Date.UTC(start.get("year")!, start.get("month")! - 1, start.get("day")!) : [];
  });
  return [...new Set(days)].sort((one, other) => one - other).map((day) => new Date(day));
}

function inMonth([, digits, next, han = ""]: RegExpExecArray, today: Date, earlier = today): Date[] {
  const date = readNumber(digits ?? han);
  const from = next || earlier < today ? today : earlier;
  const dayIn = (ahead: number): Date => new Date(Date.UTC(from.getUTCFullYear(), from.getUTCMonth() + ahead, date));
  // Beside 30 December, "the 2nd" is in January; beside 2 January, "the 30th" is in December.
  const [day] = (next ? [1] : [-1, 0, 1])
    .map(dayIn)
    .filter((one) => one >= today)
    .sort((one, other) => Math.abs(+one - +from) - Math.abs(+other - +from));
  return day?.getUTCDate() === date ? [day] : [];
}

/** Weeks start on Monday: "next Tuesday" and 下周二 lie in next week. */
function dayOfWeek(match: RegExpExecArray, week = "", today: Date, earlier?: Date): TimeWish["days"] {
  const [words, english, han = ""] = match;
  const index = english ? WEEKDAYS.indexOf(english) : /[日天]/.test(han) ? 6 : readNumber(han) - 1;
  const weeks = weeksAhead(words) || weeksAhead(week);
  const day = addDays(mondayOf(today), index + 7 * weeks);
  if (weeks !== 0) return { first: day };
  const coming = day < today ? addDays(day, 7) : day;
  if (words.endsWith(" week")) return { first: addDays(coming, 7) };
  const beside = earlier && !week && !/this|coming|[这本]/.test(words) && addDays(mondayOf(earlier), index);
  return beside && beside > coming ? { first: beside } : { first: coming, weekly: true };
}

function inWeek(words: string, today: Date): TimeWish["days"] {
  const weeks = weeksAhead(words);
  const [from, to] = /weekend|末/.test(words) ? [5, 6] : [0, 4];
  const monday = addDays(mondayOf(today), 7 * weeks);
  return { first: addDays(monday, from), last: addDays(monday, to), weekly: weeks === 0 };
}

function weeksAhead(words: string): number {
  return /after next|下下/.test(words) ? 2 : /next|下/.test(words) ? 1 : /last|上/.test(words) ? -1 : 0;
}

function mondayOf(day: Date): Date {
  return addDays(day, -((day.getUTCDay() + 6) % 7));
}
