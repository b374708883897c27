import { TZDate } from "@date-fns/tz";
import type { Settings } from "@/lib/contracts/settings/settings";

export type Hours = Pick<Settings, "callBackHours" | "timeZone">;
export type TimeSpan = { startsAt: Date; endsAt: Date };

const DAYS_AHEAD = 22;
const STEP_MS = 5 * 60_000;

/** Whether any part of the window, or the moment when it has no end, falls in the call-back hours. */
export function meetsHours(hours: Hours, startsAt: Date, endsAt: Date | null): boolean {
  if (hours.callBackHours.length === 0) return true;
  const [next] = openingsAfter(hours, startsAt);
  return next !== undefined && (next.startsAt <= startsAt || (endsAt !== null && next.startsAt < endsAt));
}

/** The next few windows in which call-backs are taken; none when no hours are set. */
export function nextOpenWindows(hours: Hours, from: Date, count = 3): TimeSpan[] {
  const earliest = nextFiveMinutes(from);
  return openingsAfter(hours, earliest)
    .slice(0, count)
    .map(({ startsAt, endsAt }) => ({ startsAt: startsAt < earliest ? earliest : startsAt, endsAt }));
}

/** A window that starts "now" starts at the next five minutes. */
export function nextFiveMinutes(moment: Date): Date {
  return new Date(Math.ceil(moment.getTime() / STEP_MS) * STEP_MS);
}

function openingsAfter({ callBackHours, timeZone }: Hours, from: Date): TimeSpan[] {
  const local = new TZDate(from, timeZone);
  const openings: TimeSpan[] = [];
  for (let ahead = 0; ahead < DAYS_AHEAD; ahead++) {
    const day = new Date(Date.UTC(local.getFullYear(), local.getMonth(), local.getDate() + ahead));
    for (const period of callBackHours.filter(({ days }) => days.includes(day.getUTCDay() || 7))) {
      const at = (clock: string): Date =>
        momentOn(day, Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3)), timeZone);
      openings.push({ startsAt: at(period.from), endsAt: at(period.to) });
    }
  }
  return openings.filter(({ endsAt }) => endsAt > from).sort((one, other) => +one.startsAt - +other.startsAt);
}

/** When the zone's clocks show this many minutes past midnight on a calendar day, given as its midnight in UTC. */
export function momentOn(day: Date, minutes: number, timeZone: string): Date {
  const clock = new Date(day.getTime() + minutes * 60_000);
  const [year, month, date] = [clock.getUTCFullYear(), clock.getUTCMonth(), clock.getUTCDate()];
  return new Date(+new TZDate(year, month, date, clock.getUTCHours(), clock.getUTCMinutes(), timeZone));
}
