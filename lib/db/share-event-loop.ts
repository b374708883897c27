import { setImmediate as nextRound } from "node:timers/promises";
import type { PGlite } from "@electric-sql/pglite";
import { wrapQueries } from "./wrap-queries";

const LONGEST_HOLD_MS = 20;

/**
 * A query's promise settles without a round of the event loop, so any run of awaited queries would hold the process
 * from its first to its last. Once it has been held for a while, this puts a pause into the line of waiting queries.
 */
export function shareEventLoop(pglite: PGlite): void {
  let pauseAt: number | undefined;

  function pauseIfDue(): void {
    if (pauseAt === undefined) {
      pauseAt = performance.now() + LONGEST_HOLD_MS;
      setImmediate(() => (pauseAt = undefined));
    } else if (performance.now() > pauseAt) {
      pauseAt = Infinity;
      void pglite.runExclusive(() => nextRound());
    }
  }

  wrapQueries(pglite, (run) => {
    pauseIfDue();
    return run().finally(pauseIfDue);
  });
}
