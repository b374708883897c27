import { TZDate } from "@date-fns/tz";
import {
  type Hours,
  meetsHours,
  momentOn,
  nextOpenWindows,
  nextFiveMinutes,
  type TimeSpan,
} from "@/lib/bookings/call-back-hours";
import type { CallWindow } from "@/lib/bookings/check-window";
import { WORKING_DAY } from "./read-hours";
import { dayIn } from "./read-time";
import { addDays, DAY_MS, type TimeWish } from "./time-wish";

const SOON_MS = 2 * 3_600_000;
const AFTER_A_DELAY_MS = 30 * 60_000;

/** The window that a wish means in the visitor's zone. One that has passed is left so, for the gate to refuse. */
export function resolveWindow(wish: TimeWish, visitorZone: string, hours: Hours, now: Date): CallWindow {
  if (wish.inMinutes === 0) return nextOpenWindows(hours, now, 1)[0] ?? lasting(nextFiveMinutes(now), SOON_MS);
  if (wish.inMinutes) return lasting(nextFiveMinutes(new Date(+now + wish.inMinutes * 60_000)), AFTER_A_DELAY_MS);
  if (!wish.days && !wish.range) return { startsAt: null, endsAt: null };

  const windows = candidates(wish, wish.zone ?? visitorZone, now);
  const ahead = windows.filter(({ startsAt, endsAt }) =>
    wish.range?.exact ? startsAt >= now : endsAt > nextFiveMinutes(now),
  );
  const open = ahead.find(({ startsAt, endsAt }) => meetsHours(hours, startsAt < now ? now : startsAt, endsAt));
  // A weekday that was named stays that day, even when it is closed: the visitor is told, and offered others.
  const chosen = (wish.days && !wish.days.last ? undefined : open) ?? ahead[0];
  if (!chosen)
    return { startsAt: windows[0]?.startsAt ?? now, endsAt: wish.range?.exact ? null : (windows[0]?.endsAt ?? now) };
  return { startsAt: chosen.startsAt < now ? nextFiveMinutes(now) : chosen.startsAt, endsAt: chosen.endsAt };
}

/** The wish that gives this window again, so that a correction can change a part of it. */
export function wishOf({ startsAt, endsAt }: { startsAt?: string; endsAt?: string }, timeZone: string): TimeWish {
  if (!startsAt) return { anyTime: true };
  const [start, end] = [new TZDate(startsAt, timeZone), new TZDate(endsAt ?? startsAt, timeZone)];
  const [first, last] = [dayIn(timeZone, start), dayIn(timeZone, end)];
  const minutes = (clock: TZDate): number => clock.getHours() * 60 + clock.getMinutes();
  if (+end - +start > DAY_MS) return { days: { first, last } };
  return { days: { first }, range: { from: minutes(start), to: minutes(end) + (+last - +first) / 60_000 } };
}

/** Every window that the wish could mean, the likeliest first. */
function candidates({ days, range }: TimeWish, timeZone: string, now: Date): TimeSpan[] {
  const today = dayIn(timeZone, now);
  const { first, last = first, weekly } = days ?? { first: today, last: addDays(today, 7) };
  const { from, to } = range ?? WORKING_DAY;
  const span = (start: Date, end: Date, until = to): TimeSpan => ({
    startsAt: momentOn(start, from, timeZone),
    endsAt: momentOn(end, until, timeZone),
  });
  const inWeek = (weeks: number): TimeSpan[] => {
    const each = Array.from({ length: (+last - +first) / DAY_MS + 1 }, (_, index) => addDays(first, index + 7 * weeks));
    return each.map((day) => span(day, range ? day : addDays(last, 7 * weeks)));
  };
  // "Today", said after the working day, means what is left of it.
  const tonight = !range && !weekly && +first === +today ? [span(today, today, 24 * 60)] : [];
  return [...inWeek(0), ...(weekly ? inWeek(1) : tonight)];
}

function lasting(startsAt: Date, ms: number): TimeSpan {
  return { startsAt, endsAt: new Date(+startsAt + ms) };
}
