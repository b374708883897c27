import { TZDate } from "@date-fns/tz";

/** No `startsAt` is any time. An empty one is a date or time that is not filled in yet. */
export type CallWindow = { startsAt?: string; endsAt?: string };

/** As date and time inputs hold it. */
export type WallClock = { isAnyTime: boolean; date: string; from: string; until: string };

export function toWallClock({ startsAt, endsAt }: CallWindow, timeZone: string): WallClock {
  const [start, end] = [startsAt, endsAt].map((moment) => (moment ? new TZDate(moment, timeZone).toISOString() : ""));
  return {
    isAnyTime: startsAt === undefined,
    date: start?.slice(0, 10) ?? "",
    from: start?.slice(11, 16) ?? "",
    until: end?.slice(11, 16) ?? "",
  };
}

/** A new start takes the end with it, so that the window keeps its length. */
export function withStart(clock: WallClock, from: string, lastFrom = clock.from): WallClock {
  const ms = (time: string): number => Date.parse(`1970-01-01T${time}Z`);
  const end = ms(clock.until) + ms(from) - ms(lastFrom);
  return { ...clock, from, until: Number.isNaN(end) ? clock.until : new Date(end).toISOString().slice(11, 16) };
}

export function toWindow({ isAnyTime, date, from, until }: WallClock, timeZone: string): CallWindow {
  if (isAnyTime) return { startsAt: undefined, endsAt: undefined };
  if (!/^[1-9]\d{3}-/.test(date) || !from) return { startsAt: "", endsAt: undefined };
  const [year = 0, month = 0, day = 0] = date.split("-").map(Number);
  function at(time: string, daysLater = 0): string {
    const [hour = 0, minute = 0] = time.split(":").map(Number);
    return new Date(+new TZDate(year, month - 1, day + daysLater, hour, minute, timeZone)).toISOString();
  }
  // An end before the start is on the next day, which the card then spells out.
  return { startsAt: at(from), endsAt: until ? at(until, until < from ? 1 : 0) : undefined };
}
