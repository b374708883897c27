import type { Reading } from "../reading";
import { REASONS } from "../reasons";

/**
 * A site under maintenance may answer every address with one page and a 200. That shows when a stored page has the
 * same words as the page before it, so each page is held back until the next has been read.
 */
export async function* catchPlaceholders(readings: AsyncIterable<Reading>): AsyncGenerator<Reading> {
  const placeholders = new Set<string>();
  let held: Reading[] = [];
  const checked = (reading: Reading): Reading =>
    "key" in reading && placeholders.has(reading.fingerprint ?? "")
      ? { type: "failed", key: reading.key, name: reading.name, reason: REASONS.placeholder }
      : reading;

  try {
    for await (const reading of readings) {
      const [before] = held;
      if (!("key" in reading) || reading.type === "pending") {
        if (before) held.push(reading);
        else yield reading;
        continue;
      }
      const isEcho = before?.type === "found" && before.fingerprint === reading.fingerprint && reading.hint?.known;
      if (isEcho && reading.fingerprint) placeholders.add(reading.fingerprint);
      yield* held.map(checked);
      held = reading.type === "found" ? [reading] : [];
      if (held.length === 0) yield checked(reading);
    }
  } catch (error) {
    // What was read before an error is kept.
    yield* held.map(checked);
    throw error;
  }
  yield* held.map(checked);
}
