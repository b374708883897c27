import { tz } from "@date-fns/tz";
import { formatISO } from "date-fns/formatISO";

/** The day's budget renews at the site's own midnight. */
export function usageDay(timeZone: string): string {
  return formatISO(Date.now(), { representation: "date", in: tz(timeZone) });
}
