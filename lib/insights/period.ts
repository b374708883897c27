import { TZDate } from "@date-fns/tz";
import { addDays, differenceInCalendarDays, format, startOfDay } from "date-fns";
import { invalidField } from "@/lib/contracts/api-error";
import { type InsightsQuery, MOST_DAYS } from "@/lib/contracts/insights";

/** Whole days of the site's calendar. `end` is the first instant after the last of them. */
export type Period = { from: string; to: string; days: { day: string; start: Date }[]; start: Date; end: Date };

const OUT_OF_RANGE = { en: "Choose a day from the year 2000 to 2999.", zh: "请选择 2000 年至 2999 年之间的日期。" };
const BACKWARDS = { en: "The first day is after the last.", zh: "开始日期晚于结束日期。" };
const TOO_LONG = { en: `Choose ${MOST_DAYS} days at most.`, zh: `最多选择 ${MOST_DAYS} 天。` };

export function periodOf(query: InsightsQuery, timeZone: string, now = new Date()): Period {
  const last = query.to ? noonOf(query.to, timeZone, "to") : new TZDate(now, timeZone);
  const first = query.from ? noonOf(query.from, timeZone, "from") : addDays(last, 1 - query.days);
  const length = differenceInCalendarDays(last, first) + 1;
  if (length < 1) throw invalidField("from", BACKWARDS);
  if (length > MOST_DAYS) throw invalidField("from", TOO_LONG);
  const days = Array.from({ length }, (_, index) => addDays(first, index));
  return {
    from: nameOf(first),
    to: nameOf(last),
    days: days.map((day) => ({ day: nameOf(day), start: startOf(day) })),
    start: startOf(first),
    end: startOf(addDays(last, 1)),
  };
}

/** Some zones change their clocks at midnight; none does at noon. */
function noonOf(date: string, timeZone: string, field: string): TZDate {
  if (!date.startsWith("2")) throw invalidField(field, OUT_OF_RANGE);
  const [year, month, day] = date.split("-").map(Number) as [number, number, number];
  return new TZDate(year, month - 1, day, 12, timeZone);
}

function nameOf(day: TZDate): string {
  return format(day, "yyyy-MM-dd");
}

function startOf(day: TZDate): Date {
  return new Date(startOfDay(day).getTime());
}
