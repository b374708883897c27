import { type Hours, meetsHours, momentOn, nextFiveMinutes, nextOpenWindows, type TimeSpan } from "./call-back-hours";
import type { CallWindow } from "./check-window";
import { addDays, clockIn, DAY_MS, type TimeWish, WORKING_DAY } from "./time-wish";

const SOON_MS = 2 * 3_600_000;

/** The window that a wish means. One that has passed is left so, for the gate to refuse. */
export function resolveWindow(wish: TimeWish, visitorZone: string, hours: Hours, now: Date): CallWindow {
  const next = nextFiveMinutes(now);
  if (wish.soon) return nextOpenWindows(hours, now, 1)[0] ?? { startsAt: next, endsAt: new Date(+next + SOON_MS) };
  if (!wish.days && !wish.range) return { startsAt: null, endsAt: null };

  const windows = candidates(wish, wish.zone ?? visitorZone, now);
  const ahead = windows.filter(({ startsAt, endsAt }) => (wish.range?.exact ? startsAt >= now : endsAt > next));
  const open = ahead.find(({ startsAt, endsAt }) => meetsHours(hours, startsAt < now ? now : startsAt, endsAt));
  // A weekday that was named stays that day, even when it is closed: the visitor is told, and offered others.
  const chosen = (wish.days && !wish.days.last ? undefined : open) ?? ahead[0];
  if (!chosen) return { startsAt: windows[0]!.startsAt, endsAt: wish.range?.exact ? null : windows[0]!.endsAt };
  return { startsAt: chosen.startsAt < now ? next : chosen.startsAt, endsAt: chosen.endsAt };
}

/** A wish that gives this window again, so that a correction can change one part. It keeps the hours as `wished`. */
export function wishOf({ startsAt, endsAt }: CallWindow, visitorZone: string, wished: TimeWish = {}): TimeWish {
  const { zone = visitorZone, days, range } = wished;
  if (!startsAt) return { anyTime: true, zone };
  const [start, end] = [clockIn(zone, startsAt), clockIn(zone, endsAt ?? startsAt)];
  const length = endsAt ? (+endsAt - +startsAt) / 60_000 : 30;
  if (range) return { days: { first: addDays(start.day, -Math.floor(range.from / 1440)) }, range, zone };
  if (length > 1440) return { days: { first: start.day, last: end.day }, zone };
  return {
    days: { first: start.day },
    range: days ? undefined : { from: start.minutes, to: start.minutes + length },
    zone,
  };
}

/** Every window that the wish could mean, the likeliest first. */
function candidates({ days, range }: TimeWish, zone: string, now: Date): TimeSpan[] {
  const today = clockIn(zone, now).day;
  const { first, last = first, weekly } = days ?? { first: today, last: addDays(today, 7) };
  const { from, to } = range ?? WORKING_DAY;
  const span = (start: Date, end: Date, until = to): TimeSpan => ({
    startsAt: momentOn(start, from, zone),
    endsAt: momentOn(end, until, zone),
  });
  const inWeek = (weeks: number): TimeSpan[] => {
    const each = Array.from({ length: (+last - +first) / DAY_MS + 1 }, (_, index) => addDays(first, index + 7 * weeks));
    return each.map((day) => span(day, range ? day : addDays(last, 7 * weeks)));
  };
  // "Today", said after the working day, means what is left of it.
  const tonight = !range && !weekly && +first === +today ? [span(today, today, 24 * 60)] : [];
  return [...inWeek(0), ...(weekly ? inWeek(1) : tonight)];
}
