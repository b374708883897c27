const YEAR_FIRST = /^(\d{4})\s*[-/.年]\s*(\d{1,2})\s*[-/.月]\s*(\d{1,2})日?/;
const HAS_ZONE = /\d:\d\d.*(z|gmt|utc?|[ecmp][sd]t|[+-]\d\d:?\d\d)$/i;

/**
 * An instant from a date as pages and front matter write it. A day with no zone becomes noon in UTC, which is that
 * day nearly everywhere. 01/02/2024 could be either of two days, and gives none.
 */
export function statedDate(stated: string | null | undefined): string | undefined {
  const text = stated?.normalize("NFKC").trim() ?? "";
  const day = statedDay(text);
  if (!day) return undefined;
  const instant = HAS_ZONE.test(text) ? Date.parse(text) : NaN;
  const exact = Number.isNaN(instant) ? "" : new Date(instant).toISOString();
  // Days are shown in UTC, where an early morning in Beijing is still the day before.
  return exact.startsWith(day) ? exact : `${day}T12:00:00.000Z`;
}

/** YYYY-MM-DD, on the writer's own calendar. */
export function statedDay(stated: string | null | undefined): string | undefined {
  const text = stated?.normalize("NFKC").trim() ?? "";
  const [, year, month, day] = YEAR_FIRST.exec(text) ?? [];
  const inWords = /(\d{1,2}[ -][a-z]{3,9}\.?|[a-z]{3,9}\.? \d{1,2}),?[ -]\d{4}/i.exec(text)?.[0];
  const time = year ? Date.UTC(Number(year), Number(month) - 1, Number(day)) : Date.parse(`${inWords} UTC`);
  // Generators write the year 1 for a page with no date.
  return time > 0 && Number(year) !== 1 && (year || inWords) ? new Date(time).toISOString().slice(0, 10) : undefined;
}
