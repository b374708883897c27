import "server-only";
import { log } from "@/lib/config/log";
import type { Worker } from "@/lib/jobs/job";
import { intervalWorker, queueWorker, scheduledWorker } from "@/lib/jobs/workers";
import { findUnattended } from "./runs/lease";
import { enqueueImport, IMPORT_QUEUE } from "./runs/queue";
import { runImport } from "./runs/run-import";
import { tidyImports } from "./runs/tidy-imports";
import { startDueSyncs } from "./sources/sync-source";

const RUNS_AT_ONCE = 3;

/**
 * A job starts its import and returns, so that an hour's crawl holds up no preview. From then on the import's lease
 * answers for it: pg-boss would take a dead instance's job back only after the longest that a job may run.
 */
const importRunner: Worker = async (boss) => {
  const stopping = new AbortController();
  const running = new Set<Promise<void>>();
  const stopTaking = await queueWorker(IMPORT_QUEUE, async ({ id }) => {
    if (running.size >= RUNS_AT_ONCE) return;
    const run = runImport(id, stopping.signal)
      .catch((err: unknown) => log().error({ err, importId: id }, "import could not be run"))
      .finally(() => running.delete(run));
    running.add(run);
  })(boss);
  return async () => {
    await stopTaking();
    stopping.abort();
    // A long parse cannot be interrupted, and need not be waited for: its lease will run out.
    await Promise.race([Promise.all(running), new Promise((resolve) => setTimeout(resolve, 3_000).unref())]);
  };
};

async function resumeImports(): Promise<void> {
  for (const { id } of await findUnattended()) await enqueueImport(id);
}

export const importWorkers: Worker[] = [
  importRunner,
  intervalWorker("resume-imports", 3_000, resumeImports),
  intervalWorker("sync-sources", 60_000, startDueSyncs),
  scheduledWorker("tidy-imports", "17 * * * *", tidyImports),
];
