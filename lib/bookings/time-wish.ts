import { TZDate } from "@date-fns/tz";
import { z } from "zod";

export const date = z.coerce.date<string | Date>();

/** What a visitor said of a time. "Tomorrow" is already a date here, so it stays the same day after midnight. */
export const timeWish = z
  .object({
    /** Calendar days, each as its midnight in UTC. A weekday named alone is `weekly`: once past, it means the next. */
    days: z.object({ first: date, last: date.optional(), weekly: z.boolean().optional() }),
    /** Minutes past midnight. An `exact` one was given as a single time. */
    range: z.object({ from: z.number(), to: z.number(), exact: z.boolean().optional() }),
    soon: z.boolean(),
    anyTime: z.boolean(),
    /** The zone that it was given in. */
    zone: z.string(),
    /** The readings of a date such as 3/4. */
    either: z.array(date),
    /** 31 February, or 25 o'clock. */
    impossible: z.boolean(),
    /** Set when words on the time were not understood. It lists the parts that they put in doubt. */
    unclear: z.array(z.enum(["days", "range"])),
  })
  .partial();
export type TimeWish = z.output<typeof timeWish>;

export const PARTS = ["days", "range"] as const;
export const WORKING_DAY = { from: 9 * 60, to: 18 * 60 };
export const DAY_MS = 86_400_000;

export function addDays(day: Date, count: number): Date {
  return new Date(+day + count * DAY_MS);
}

/** The calendar day and the minutes past midnight that the zone has at that moment. */
export function clockIn(zone: string, moment: Date): { day: Date; minutes: number } {
  const local = new TZDate(moment, zone);
  const day = new Date(Date.UTC(local.getFullYear(), local.getMonth(), local.getDate()));
  return { day, minutes: local.getHours() * 60 + local.getMinutes() };
}

/** "No, Thursday" keeps the hour, and "make it 4" the day and the zone. A part in doubt stays so until it is given. */
export function mergeWishes(earlier: TimeWish = {}, later: TimeWish): TimeWish {
  const { days, range, zone, either, unclear = [] } = earlier;
  if (later.impossible) return { ...earlier, impossible: true };
  if (later.soon || (later.anyTime && !later.range)) return { ...later, zone: later.zone ?? zone };
  const open = unclear.filter((part) => !later[part] && !(part === "days" && (later.either || later.anyTime)));
  const doubts = [...new Set([...open, ...(later.unclear ?? [])])];
  return {
    days: later.days ?? days,
    range: later.range ?? range,
    zone: later.zone ?? zone,
    either: later.days ? undefined : (later.either ?? either),
    unclear: later.unclear || open.length > 0 ? doubts : undefined,
  };
}
