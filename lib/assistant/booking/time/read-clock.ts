import { ENGLISH_NUMBER, NUMBER, readNumber } from "./read-number";

export type DayHalf = "am" | "pm" | "noon";

/** A time as written: "3" does not yet say which half of the day it is in. */
export type Clock = { hour: number; minute: number; half?: DayHalf; is24Hour: boolean };

const CHINESE = String.raw`(${NUMBER}) ?(?:点钟?|时(?!间))(半|[一三]刻|${NUMBER}(?![\d点])分?)?[整多]?`;
const ENGLISH = String.raw`(half (?:past )?|(?:a )?quarter (?:past|to) )?(\d\d??|${ENGLISH_NUMBER})(?:[:.h]?(\d\d)(?::\d\d)?| (thirty|fifteen|forty[ -]five))?(?!\d)(?: ?o'? ?clock)?(?: ?([ap])\.?m\b\.?)?`;
const NAMED = String.raw`(?:12 )?\b(noon|midday|midnight)\b`;
const PARTS = new RegExp(`^(?:${NAMED}|${CHINESE}|${ENGLISH})$`);

/** One time of day, with no groups of its own, to build larger patterns from. */
export const CLOCK = String.raw`(?<![\d:$£€¥#])(?:${[NAMED, CHINESE, ENGLISH].join("|").replace(/\((?!\?)/g, "(?:")})`;

const MINUTES: Record<string, number> = { 半: 30, 一刻: 15, 三刻: 45, thirty: 30, fifteen: 15 };

/** Whether it reads as a time without any help from the words around it. A bare number does not. */
export function isPlainlyTime(written: string): boolean {
  // 一点 is more often "a little".
  return !/^一点$/.test(written) && /:|[ap]\.?m|clock|[点时]|noon|midday|midnight|half|quarter/.test(written);
}

/** `written` matches CLOCK. */
export function readClock(written: string): Clock {
  const [, named, chineseHour, chineseMinute, before, hour = "", minute, minuteWord, half] = PARTS.exec(written) ?? [];
  if (named) return { hour: named === "midnight" ? 24 : 12, minute: 0, is24Hour: true };
  const figure = chineseHour ?? hour;
  const after = chineseMinute?.replace("分", "") ?? minuteWord ?? minute ?? "0";
  const lead = !before ? 0 : before.includes("half") ? 30 : before.includes("past") ? 15 : -15;
  return {
    hour: readNumber(figure),
    minute: lead + (MINUTES[after] ?? (after.startsWith("forty") ? 45 : readNumber(after))),
    half: half ? (half === "a" ? "am" : "pm") : undefined,
    is24Hour: /^0/.test(figure) || readNumber(figure) > 12,
  };
}

/** Minutes past midnight. With nothing to go on, one to seven o'clock is after noon: nobody asks for a call at 3 am. */
export function minutesOf({ hour, minute, half, is24Hour }: Clock, partOfDay?: DayHalf): number {
  const side = half ?? partOfDay;
  if (hour > 12) return hour * 60 + minute;
  if (side === "am") return (hour % 12) * 60 + minute;
  const isAfterNoon = side === "pm" || (!is24Hour && hour <= 7) || (side === "noon" && hour <= 3);
  return (isAfterNoon && hour > 0 && hour < 12 ? hour + 12 : hour) * 60 + minute;
}
