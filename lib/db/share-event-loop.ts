import { setImmediate as nextRound } from "node:timers/promises";
import type { PGlite } from "@electric-sql/pglite";

const LONGEST_HOLD_MS = 20;

/**
 * A query's promise settles without a round of the event loop, so any run of awaited queries would hold the process
 * from its first to its last. This lets the loop go round between two of them once it has been held for a while.
 */
export function shareEventLoop(pglite: PGlite): void {
  const runQuery = pglite._runExclusiveQuery.bind(pglite);
  let heldSince: number | undefined;
  pglite._runExclusiveQuery = async (query) => {
    if (heldSince !== undefined && performance.now() - heldSince > LONGEST_HOLD_MS) await nextRound();
    if (heldSince === undefined) {
      heldSince = performance.now();
      setImmediate(() => (heldSince = undefined));
    }
    return runQuery(query);
  };
}
