import type { Insights } from "@/lib/contracts/insights";

type Days = Insights["days"];

export type Series = "answers" | "stops" | "handoffs" | "tokens";
export type Column = { label: string; days: Days };

const MOST_COLUMNS = 92;

/** A day to a column, or whole weeks when days would be too thin to see. */
export function columnsOf(days: Days, language: string): Column[] {
  const span = days.length <= MOST_COLUMNS ? 1 : 7 * Math.ceil(days.length / 7 / MOST_COLUMNS);
  const year = span > 1 ? "numeric" : undefined;
  const dates = new Intl.DateTimeFormat(language, { timeZone: "UTC", year, month: "short", day: "numeric" });
  return Array.from({ length: Math.ceil(days.length / span) }, (_, index) => {
    const within = days.slice(index * span, (index + 1) * span);
    const times = within.map(({ day }) => Date.parse(day));
    const [first, last] = [Math.min(...times), Math.max(...times)];
    return { label: first === last ? dates.format(first) : dates.formatRange(first, last), days: within };
  });
}

export function total(days: Days, ...series: Series[]): number {
  return days.flatMap((day) => series.map((name) => day[name])).reduce((sum, count) => sum + count, 0);
}
