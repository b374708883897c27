import type { Reading } from "../reading";

/** Small enough that storing one never keeps a visitor waiting, and prompt enough that the progress bar moves. */
const FULL = { weight: 10, ms: 700 };
const CHARACTERS_PER_WEIGHT = 10_000;
const ENTRY_WEIGHT = 0.05;

/** What was read before an error still comes out, ahead of the error. */
export async function* inBatches(readings: AsyncIterable<Reading>, full = FULL.weight): AsyncGenerator<Reading[]> {
  let batch: Reading[] = [];
  let weight = 0;
  let since = Date.now();
  try {
    for await (const reading of readings) {
      batch.push(reading);
      weight += weightOf(reading);
      if (weight < full && Date.now() - since < FULL.ms) continue;
      yield batch;
      [batch, weight, since] = [[], 0, Date.now()];
    }
  } catch (error) {
    yield batch;
    throw error;
  }
  yield batch;
}

function weightOf(reading: Reading): number {
  if (reading.type === "found") return 1 + reading.found.body.length / CHARACTERS_PER_WEIGHT;
  return ENTRY_WEIGHT + ("hint" in reading ? (reading.hint?.entry?.body.length ?? 0) / CHARACTERS_PER_WEIGHT : 0);
}
