import type { Locale, Text } from "@/lib/contracts/locale";
import { formatWindow, zoneName } from "@/lib/i18n/format-window";
import { type Hours, meetsHours, nextOpenWindows, type TimeSpan } from "./call-back-hours";

export type CallWindow = { startsAt: Date | null; endsAt: Date | null };

export type WindowProblem = { field: "startsAt" | "endsAt"; text: Text; instead: TimeSpan[] };

const NO_START: Text = { en: "Give a start as well, or no time at all.", zh: "请同时填写开始时间，或者不填时间。" };
const BACKWARDS: Text = { en: "The end must be later than the start.", zh: "结束时间必须晚于开始时间。" };
const PAST: Text = { en: "That time has already passed.", zh: "这个时间已经过去了。" };
const CLOSED: Text = { en: "Call-backs are not taken at that time.", zh: "这个时间不在回电时段内。" };

/** The gate's rule on times. The chat asks it too before it drafts, so both refuse the same windows. */
export function checkWindow({ startsAt, endsAt }: CallWindow, hours: Hours, now: Date): WindowProblem | null {
  if (!startsAt) return endsAt && { field: "startsAt", text: NO_START, instead: [] };
  if (endsAt && endsAt <= startsAt) return { field: "endsAt", text: BACKWARDS, instead: [] };
  if ((endsAt ?? startsAt) <= now) {
    return { field: "startsAt", text: PAST, instead: nextOpenWindows(hours, now) };
  }
  // Of a window that has begun, only what is left counts.
  if (meetsHours(hours, startsAt < now ? now : startsAt, endsAt)) return null;
  // From half a day before, so that an evening wish is offered that same afternoon.
  const from = new Date(Math.max(+now, +startsAt - 12 * 3_600_000));
  return { field: "startsAt", text: CLOSED, instead: nextOpenWindows(hours, from) };
}

/** The problem and the windows on offer, in the visitor's zone. */
export function describeProblem({ text, instead }: WindowProblem, timeZone: string): Text {
  if (instead.length === 0) return text;
  const windows = (locale: Locale): string[] =>
    instead.map(({ startsAt, endsAt }) => formatWindow(startsAt, endsAt, timeZone, locale));
  return {
    en: `${text.en} The next open windows (${zoneName(timeZone, "en")}): ${windows("en").join("; ")}.`,
    zh: `${text.zh}最近可回电的时段（${zoneName(timeZone, "zh")}）：${windows("zh").join("；")}。`,
  };
}
