import type { Connection } from "@/lib/db/connection";
import type { Instance } from "@/scripts/instance/start-instance";
import type { Corpus } from "./corpus";

/** One without a target is only reported. */
export type Figure = { measure: string; measured: string } & (
  { target: string; met: boolean } | { target?: undefined }
);

export type Bench = {
  corpus: Corpus;
  database: Connection["kind"];
  /** An instance on a new database that `fill` has filled. It is stopped when the benchmark ends. */
  start(fill: (database: Connection) => Promise<void>, variables?: Record<string, string>): Promise<Instance>;
  /** One more instance on the same server database. */
  startBeside(app: Instance): Promise<Instance>;
};

export function ratioFigure(measure: string, [smallMs, largeMs]: [number, number], atMost: number): Figure {
  const ratio = largeMs / smallMs;
  return {
    measure,
    measured: `${largeMs.toFixed(1)} ms against ${smallMs.toFixed(1)} ms: ${ratio.toFixed(2)} times`,
    target: `at most ${atMost} times`,
    met: ratio <= atMost,
  };
}
