import { setImmediate as nextRound } from "node:timers/promises";
import type { PGlite } from "@electric-sql/pglite";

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

  function watched<Result>(run: () => Promise<Result>): Promise<Result> {
    pauseIfDue();
    return run().finally(pauseIfDue);
  }

  function watch<Target extends Pick<PGlite, "query" | "exec">>(target: Target): Target {
    const [query, exec] = [target.query.bind(target), target.exec.bind(target)];
    target.query = (...given) => watched(() => query(...given));
    target.exec = (...given) => watched(() => exec(...given));
    return target;
  }

  const transaction = pglite.transaction.bind(pglite);
  watch(pglite).transaction = (work) => transaction((inside) => work(watch(inside)));
}
