import type { RawResponse } from "./request-once";

const UNSTATED_SECONDS = 2;

/** The site asked for a pause too long to sit through. The import is put off, and nothing is fetched meanwhile. */
export class AskedToWait extends Error {
  constructor(readonly seconds: number) {
    super(`The site asked for a pause of ${seconds} seconds.`);
  }
}

/** Undefined if the response asks for no pause. A date is read by the site's own clock, which may differ from ours. */
export function secondsToWait({ status, headers }: Omit<RawResponse, "bytes">): number | undefined {
  if (status < 429 && status !== 403) return undefined;
  const asked = String(headers["retry-after"] ?? "").trim();
  if (/^\d+(\.\d+)?$/.test(asked)) return Math.min(Number(asked), 2 ** 31);
  const seconds = (timeOf(asked) - (timeOf(String(headers.date)) || Date.now())) / 1_000;
  if (!Number.isNaN(seconds)) return Math.max(0, seconds);
  return status === 429 ? UNSTATED_SECONDS : undefined;
}

/** Of HTTP's three forms of a date, one does not say that it is in GMT. */
function timeOf(date: string): number {
  return /\d:\d\d/.test(date) ? Date.parse(/:\d\d \d{4}$/.test(date) ? `${date} GMT` : date) : NaN;
}
