import { setImmediate as endOfRound } from "node:timers/promises";

/**
 * For a read that every request makes. Those who ask in one round of the event loop share one query. It starts after
 * the last of them has asked, so unlike a cache it shows each of them all that was committed before their call.
 */
export function sharedRead<Result>(read: () => Promise<Result>): () => Promise<Result> {
  let next: Promise<Result> | undefined;
  return () =>
    (next ??= endOfRound().then(() => {
      next = undefined;
      return read();
    }));
}
