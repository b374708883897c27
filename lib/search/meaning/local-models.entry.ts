// A process, not a thread: native code that crashes or hangs can then be ended without the server.
import { availableParallelism } from "node:os";
import { download, type Fault } from "./download";
import { loadEncoders, loadRuntime } from "./encoders";
import { MODEL_FILES } from "./model-files";
import type { Order, Report } from "./models-process";

const [folder, hub, tuning] = process.argv.slice(2) as [string, string, string];
const report = (message: Report): unknown => process.send!(message);

process.on("disconnect", () => process.exit());
// The server finishes its turns first.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});

try {
  loadRuntime();
  let last: number;
  const matcherFault = await download(MODEL_FILES, {
    folder,
    hub,
    onProgress: (now) => now !== last && report({ downloaded: (last = now) }),
  });
  const encoders = await loadEncoders(
    { folder, tuning: matcherFault ? undefined : tuning },
    { threads: Math.min(4, availableParallelism()) },
  );
  // The process makes so little garbage afterwards that what loading left would stay.
  globalThis.gc?.();
  process.on("message", async (order: Order) => {
    const { job, texts } = order;
    report({ results: await (job === "rerank" ? encoders.rerank(order.query, texts) : encoders[job](texts)) });
  });
  report({ results: [], matcherFault });
} catch (error) {
  report({
    fault: error instanceof Error ? { cause: "runtime", message: error.message.split("\n")[0]! } : (error as Fault),
  });
}
