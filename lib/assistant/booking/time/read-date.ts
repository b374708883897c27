import { en, zh } from "chrono-node";
import type { Locale } from "@/lib/contracts/locale";
import { anyOf, MARKS, type Scan, take } from "../scan";
import { NUMBER, readNumber } from "./read-number";
import { addDays, type TimeWish } from "./time-wish";

const MONTH = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b`;
const ORDINAL = String.raw`(?:\d\d?(?:st|nd|rd|th)?|(?:(?:twenty|thirty)[ -])?(?:first|second|third|[a-z]{3,8}th))`;
const NOT_AN_HOUR = String.raw`(?![\d:]| ?[ap]\.?m\b)`;
const YEAR = String.raw`(?:,? +20\d\d\b)?`;

const NAMED_MONTH = anyOf(
  String.raw`(?<![\d:]|\bat )\b${ORDINAL}(?: of |[ -])?${MONTH}${YEAR}`,
  String.raw`\b${MONTH}\.? (?:the )?${ORDINAL}\b${NOT_AN_HOUR}${YEAR}`,
  String.raw`(?:20\d\d ?年 ?)?${NUMBER} ?月 ?${NUMBER}(?: ?[日号]|(?![\d点:]))`,
);
const YEAR_FIRST = /(?<!\d)(20\d\d)[./-](\d\d?)[./-](\d\d?)(?!\d)t?/;
const NUMERIC = /(?<![\d:./-])(\d\d?)(?:\/|[.-](?=\d\d?[.-]20\d\d))(\d\d?)(?:[./-](20\d\d|\d\d))?(?![\d:])/;
const DAY_OF_MONTH = new RegExp(
  String.raw`\b(\d\d?)(?:st|nd|rd|th)\b|(下个?月)?(?<!\d)(${NUMBER}) ?[号日](?![码线楼])`,
);

/** A date this recent, given with no year, is a slip rather than a wish for next year. */
const SLIP_DAYS = 7;

/** A date on the calendar, however it is spelled. */
export function readDate(scan: Scan, today: Date, locale: Locale): TimeWish | null {
  const iso = take(scan, YEAR_FIRST, MARKS.day);
  if (iso) return oneOf([dayOf(Number(iso[1]), Number(iso[2]), Number(iso[3]))]);

  const named = take(scan, NAMED_MONTH, MARKS.day)?.[0];
  if (named) return oneOf([readNamedMonth(named, today)]);

  const numeric = take(scan, NUMERIC, MARKS.day);
  if (numeric) {
    const [first, second] = [Number(numeric[1]), Number(numeric[2])];
    const year = numeric[3] ? 2000 + (Number(numeric[3]) % 100) : undefined;
    const monthFirst = inYear(year, first, second, today);
    // Chinese always puts the month first.
    if (first === second || (locale === "zh" && monthFirst)) return oneOf([monthFirst]);
    return oneOf([inYear(year, second, first, today), monthFirst]);
  }

  const ordinal = take(scan, DAY_OF_MONTH, MARKS.day);
  if (!ordinal) return null;
  const date = readNumber(ordinal[1] ?? ordinal[3] ?? "");
  const month = today.getUTCMonth() + (ordinal[2] || date < today.getUTCDate() ? 1 : 0);
  return oneOf([dayOf(today.getUTCFullYear() + Math.floor(month / 12), (month % 12) + 1, date)]);
}

function readNamedMonth(written: string, today: Date): Date | null {
  const parser = written.includes("月") ? zh.hans : en;
  const spelled = written.includes("月") ? written.replaceAll(" ", "") : written.replace(" the ", " ");
  const start = parser.strict.parse(spelled, today)[0]?.start;
  if (!start?.isCertain("day")) return null;
  const year = /20\d\d/.exec(written)?.[0];
  return inYear(year ? Number(year) : undefined, start.get("month") ?? 0, start.get("day") ?? 0, today);
}

function inYear(year: number | undefined, month: number, date: number, today: Date): Date | null {
  if (year) return dayOf(year, month, date);
  const candidates = [-1, 0, 1].map((ahead) => dayOf(today.getUTCFullYear() + ahead, month, date));
  return candidates.find((day) => day && day >= addDays(today, -SLIP_DAYS)) ?? null;
}

function dayOf(year: number, month: number, date: number): Date | null {
  const day = new Date(Date.UTC(year, month - 1, date));
  return day.getUTCMonth() === month - 1 && day.getUTCDate() === date ? day : null;
}

function oneOf(readings: (Date | null)[]): TimeWish {
  const [first, second] = readings.filter((day) => day !== null).sort((one, other) => +one - +other);
  if (!first) return { impossible: true };
  return second ? { either: [first, second] } : { days: { first } };
}
