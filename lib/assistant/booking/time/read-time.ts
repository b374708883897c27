import { en, zh } from "chrono-node";
import { nextFiveMinutes } from "@/lib/bookings/call-back-hours";
import type { Locale } from "@/lib/contracts/locale";
import { anyOf, take } from "../scan";
import { ENGLISH_NUMBER, NUMBER } from "./read-clock";
import { readDay } from "./read-day";
import { readHours } from "./read-hours";
import { readZone } from "./read-zone";
import { addDays, clockIn, type TimeWish } from "@/lib/bookings/time-wish";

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
  /\bany ?(?:time|day)(?:,? any ?(?:time|day))?\b|\bwhenever(?: you (?:like|can|want))?\b|\b24\/7\b|\bflexible\b|\bup to you\b/,
  /\bno (?:preference|rush|hurry)\b|\b(?:doesn'?t|does not) matter\b|\b(?:don'?t|do not) mind\b|\bat your convenience\b/,
  /^\W*(?:any|either|not sure|i don'?t know)\W*$/,
  /随[时便意]|任[何意]时[间候]|(?:什么时[间候]|啥时候|几点|哪天)都|时间不限|无所谓|看你们方便|^\s*都(?:行|可以)/,
);
const SOON = anyOf(
  /\b(?:asap|as (?:soon|early|quickly) as (?:possible|you can)|(?:right|straight) ?away|now|immediately|urgently|soon|shortly)\b/,
  /\b(?:at your )?earliest(?: convenience)?\b|\bthe sooner the better\b|尽[快早]|马上|立[刻即]|现在|越[快早]越好|[待等一]会儿?/,
);
const LENGTH = String.raw`((?:\b(?:half )?an? |\ba couple of |(?:\d{1,3}|\bone|${ENGLISH_NUMBER}) ?)(?:h(?:ou)?r|min(?:ute)?|day|week)s?\b|(?:${NUMBER}(?:个半)?|半)个?(?:小时|钟头|分钟|天|周|星期|礼拜))`;
/** Counted from now, or from the day named beside it: "a week on Tuesday". */
const AHEAD = anyOf(
  String.raw`\b(?:with)?in (?:about )?${LENGTH}(?:'? time)?|${LENGTH}(?: from(?: now)?\b| on\b|[以之]?[后内])`,
);
/** Counted from the time that is being corrected. */
const SHIFT = anyOf(
  String.raw`${LENGTH} (?:later|earlier|sooner)|\b(?:back|later|earlier|(?:delay|postpone)(?: it)?|bring (?:it )?forward) (?:by )?${LENGTH}`,
  String.raw`(?:推迟|[延推]后|往[前后][推挪]?|提[前早]|[早晚])个?${LENGTH}|\bthe (?:(?:next|following) day|day (?:after|before)(?=\W*$| (?:that|instead|please|at)))`,
);

/** Of a longer clause only the ends are read. Its middle is left over, and so counts as not understood. */
const END_CHARACTERS = 150;

type ReadTime = { wish: TimeWish | null; rest: string };

/** The time that folded text speaks of, and the text with the words that were understood marked as read. */
export function readTime(text: string, context: TimeContext): ReadTime {
  if (text.length <= 2 * END_CHARACTERS) return readWhole(text, context);
  const { wish, rest } = readWhole(`${text.slice(0, END_CHARACTERS)};${text.slice(-END_CHARACTERS)}`, context);
  const middle = text.slice(END_CHARACTERS, -END_CHARACTERS);
  return { wish, rest: rest.slice(0, END_CHARACTERS) + middle + rest.slice(-END_CHARACTERS) };
}

function readWhole(text: string, context: TimeContext): ReadTime {
  const { now, timeZone, earlier = {} } = context;
  const scan = { text };
  const zone = readZone(scan, timeZone, context.siteZone);
  const clock = (moment: Date): ReturnType<typeof clockIn> => clockIn(zone ?? earlier.zone ?? timeZone, moment);
  const today = clock(now).day;
  const anyTime = take(scan, ANY_TIME) !== null;
  const [shift, ahead] = [take(scan, SHIFT), take(scan, AHEAD)];
  const sameDay = take(scan, /\b(?:same|that) day\b|[同那当]一?天/) && earlier.days;
  const sameTime = take(scan, /\bsame time\b|(?:同一?个?|同样的?|老)时间|时间不变/);
  const day = readDay(scan, today, context.locale, earlier.days?.first);
  const hours = readHours(scan, context.expectsTime ?? false, earlier.range?.from);
  const soon = take(scan, SOON) !== null;

  let { days = sameDay || undefined, range } = { ...day, ...hours };
  if (sameTime && days?.last && earlier.days && !earlier.days.last) {
    // "Same time next week" keeps the weekday.
    const kept = addDays(days.first, (earlier.days.first.getUTCDay() - days.first.getUTCDay() + 7) % 7);
    if (kept <= days.last) days = { first: +kept === +earlier.days.first ? addDays(kept, 7) : kept };
  }
  const moved = shift ?? ahead;
  if (moved) {
    const minutes = minutesIn(moved) * (/earlier|sooner|forward|before|[提往]前|早/.test(moved[0]) ? -1 : 1);
    const isDays = /day|week|[天周期拜]/.test(moved[0]);
    const isWithin = /within|内/.test(moved[0]);
    const base = shift ? earlier : { days: days ?? { first: today } };
    if (!minutes || (isDays ? !base.days || base.days.last || (shift && days) : range || (shift ? !base.range : days)))
      return { wish: { unclear: [isDays ? "days" : "range"] }, rest: scan.text };
    if (isDays) {
      const first = addDays(base.days!.first, Math.round(minutes / 1440));
      days = isWithin ? { first: today, last: first } : { first };
    } else if (base.range) {
      range = { ...base.range, from: base.range.from + minutes, to: base.range.to + minutes };
    } else {
      const start = clock(nextFiveMinutes(new Date(+now + (isWithin ? 0 : minutes * 60_000))));
      [days, range] = [{ first: start.day }, { from: start.minutes, to: start.minutes + (isWithin ? minutes : 30) }];
    }
  }
  if (day || days || range || hours) return { wish: { ...day, ...hours, days, range, anyTime, zone }, rest: scan.text };
  return { wish: soon ? { soon } : anyTime ? { anyTime } : zone ? { zone } : null, rest: scan.text };
}

/** A match that names no length is "the next day". */
function minutesIn(match: RegExpExecArray): number {
  const length = match.slice(1).find(Boolean) ?? "a day";
  const han = `${length.replace("个半", "个").replace("钟头", "小时").replace("周", "星期")}后`;
  // Noon, since that is the hour that chrono-node gives a day.
  const from = new Date(2001, 0, 1, 12);
  const until = /[a-z]/.test(length) ? en.parseDate(`in ${length}`, from) : zh.hans.parseDate(han, from);
  return until ? (+until - +from) / 60_000 + (length.includes("个半") ? 30 : 0) : 0;
}
