import { TZDate } from "@date-fns/tz";
import type { Locale } from "@/lib/contracts/locale";
import { anyOf, MARKS, type Scan, take } from "../scan";
import { readDate } from "./read-date";
import { readDay } from "./read-day";
import { readHours } from "./read-hours";
import { CHINESE_NUMBER, ENGLISH_NUMBER, readNumber } from "./read-number";
import type { TimeWish } from "./time-wish";

export type TimeContext = {
  now: Date;
  timeZone: string;
  siteZone: string;
  locale: Locale;
  /** A time was asked for or is being corrected, so a bare number is an hour. */
  expectsTime?: boolean;
  earlier?: TimeWish;
};

const ANY_TIME = anyOf(
  /\bany ?(?:time|day)\b|\bwhenever(?: (?:suits|works|you (?:like|can|want)|is convenient))?\b|\b24\/7\b/,
  /\bno (?:preference|rush|hurry)\b|\b(?:doesn'?t|does not) matter\b|\b(?:don'?t|do not) mind\b|\bflexible\b|\bup to you\b/,
  /\bat your convenience\b|^\W*(?:any|either|not sure|i don'?t know)\W*$/,
  /随时|随便|随意|(?:任何|任意)时[间候]|(?:什么时[间候]|啥时候|几点|哪天)都|时间不限|无所谓|看你们方便|^\s*都(?:行|可以)/,
);
const SOON = anyOf(
  /\basap\b|\bas (?:soon|early|quickly) as (?:possible|you can)\b|\b(?:right|straight) ?away\b|\b(?:right )?now\b/,
  /\b(?:immediately|urgently|soon|shortly)\b|\b(?:at your )?earliest(?: convenience)?\b|\bthe sooner the better\b/,
  /尽快|尽早|马上|立刻|立即|现在|越[快早]越好|待会儿?|等会儿?|一会儿/,
);
const COUNT = String.raw`\d{1,3}|${ENGLISH_NUMBER}|${CHINESE_NUMBER}|half an?|an?|a couple of|半`;
const IN_A_WHILE = new RegExp(
  String.raw`\b(?:in|within) (?:about )?(${COUNT}) ?(h(?:ou)?r|min(?:ute)?)s?\b|(${COUNT}) ?个?(半?(?:小时|钟头)|分钟)[以之]?[后内]`,
);
const SITE_ZONE = /\byour time\b|你们那?边?的?时间/;
const OWN_ZONE = /\b(?:my|local) time\b|当地时间|我这边的?时间/;
const ZONES: [RegExp, string][] = [
  [/\b(?:beijing|china|shanghai) time\b|(?:北京|中国|国内)时间/, "Asia/Shanghai"],
  [/\b(?:hong kong time|hkt|singapore time|sgt)\b|(?:香港|台北|台湾|新加坡)时间/, "Asia/Hong_Kong"],
  [/\b(?:(?:uk|london|british) time|bst)\b|(?:英国|伦敦)时间/, "Europe/London"],
  [/\b(?:utc|gmt)\b(?![+-])/, "UTC"],
  [/\bces?t\b/, "Europe/Paris"],
  [/\b(?:e[sd]?t|eastern(?: time)?|new york time)\b|(?:美东|纽约)时间/, "America/New_York"],
  [/\b(?:cdt|central time|chicago time)\b/, "America/Chicago"],
  [/\b(?:p[sd]?t|pacific(?: time)?)\b|(?:美西|太平洋)时间/, "America/Los_Angeles"],
  [/\b(?:ae[sd]t|(?:sydney|melbourne) time)\b|(?:悉尼|墨尔本)时间/, "Australia/Sydney"],
];

/** The time that folded text asks for, and the text with the words for it marked as read. */
export function readTime(text: string, context: TimeContext): { wish: TimeWish | null; rest: string } {
  const scan = { text };
  const zone = readZone(scan, context);
  const today = dayIn(zone ?? context.timeZone, context.now);
  const anyTime = take(scan, ANY_TIME, MARKS.time) !== null;
  const inMinutes = readDelay(scan);
  const date = readDate(scan, today, context.locale);
  const days = readDay(scan, today);
  const wasEvening = (context.earlier?.range?.from ?? 0) >= 18 * 60;
  const hours = readHours(scan, context.expectsTime ?? false, wasEvening ? "pm" : undefined);
  const isSoon = take(scan, SOON, MARKS.time) !== null;

  if (inMinutes !== undefined) return { wish: { inMinutes }, rest: scan.text };
  if (date || days || hours)
    return { wish: { ...(date ?? (days && { days })), ...hours, anyTime, zone }, rest: scan.text };
  return { wish: isSoon ? { inMinutes: 0 } : anyTime ? { anyTime } : null, rest: scan.text };
}

/** The calendar day that the zone has at that moment. */
export function dayIn(timeZone: string, moment: Date): Date {
  const local = new TZDate(moment, timeZone);
  return new Date(Date.UTC(local.getFullYear(), local.getMonth(), local.getDate()));
}

function readZone(scan: Scan, { siteZone }: TimeContext): string | undefined {
  take(scan, OWN_ZONE, MARKS.time);
  if (take(scan, SITE_ZONE, MARKS.time)) return siteZone;
  return ZONES.find(([pattern]) => take(scan, pattern, MARKS.time))?.[1];
}

function readDelay(scan: Scan): number | undefined {
  const [count, unit] = take(scan, IN_A_WHILE, MARKS.time)?.slice(1).filter(Boolean) ?? [];
  if (!count || !unit) return undefined;
  const amount = readNumber(count);
  return /min|分/.test(unit) ? amount : (amount + (unit.startsWith("半") ? 0.5 : 0)) * 60;
}
