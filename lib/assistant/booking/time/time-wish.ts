/** Calendar days, each as its midnight in UTC. A weekday named alone is `weekly`: once past, it means the next one. */
export type Days = { first: Date; last?: Date; weekly?: boolean };

/** Minutes past midnight. An `exact` one was given as a single time. */
export type ClockRange = { from: number; to: number; exact?: boolean };

/** What a visitor said of a time, before it is set on any clock. Day and hours may come in different messages. */
export type TimeWish = {
  days?: Days;
  range?: ClockRange;
  /** From now. Zero is as soon as possible. */
  inMinutes?: number;
  anyTime?: boolean;
  /** A zone that they named, in place of their own. */
  zone?: string;
  /** The readings of a date such as 3/4. */
  either?: Date[];
  /** 31 February, or 25 o'clock. */
  impossible?: boolean;
};

export const DAY_MS = 86_400_000;

export function addDays(day: Date, count: number): Date {
  return new Date(+day + count * DAY_MS);
}

/** "No, Thursday" keeps the hour, and "make it 4" keeps the day. */
export function mergeWishes(earlier: TimeWish | undefined, later: TimeWish): TimeWish {
  if (!earlier || later.inMinutes !== undefined) return later;
  if (later.anyTime) return later.range ? { ...later, days: later.days ?? earlier.days } : later;
  const keptHours = later.range ? later : earlier;
  return { ...later, days: later.days ?? earlier.days, range: keptHours.range, zone: later.zone ?? keptHours.zone };
}
