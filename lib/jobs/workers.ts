import "server-only";
import { log } from "@/lib/config/log";
import type { JobAttempt, Queue, Worker } from "./job";

/** Runs a queue's jobs, one at a time in each instance. A job that throws is retried as its queue says. */
export function queueWorker<Data extends object>(
  queue: Queue<Data>,
  run: (data: Data, attempt: JobAttempt) => Promise<void>,
): Worker {
  return async (boss) => {
    await boss.createQueue(queue.name, { name: queue.name, ...queue.options });
    await boss.work<Data>(queue.name, { includeMetadata: true, pollingIntervalSeconds: 1 }, async ([job]) => {
      if (job) await run(job.data, job);
    });
    return () => boss.offWork(queue.name);
  };
}

/** Runs on a cron schedule (UTC), in one instance of however many there are. */
export function scheduledWorker(name: string, cron: string, run: () => Promise<void>): Worker {
  return async (boss) => {
    await boss.createQueue(name, { name, policy: "short" });
    await boss.schedule(name, cron);
    await boss.work(name, { pollingIntervalSeconds: 15 }, () => logged(name, run));
    return () => boss.offWork(name);
  };
}

/** Runs at once and then at intervals, in every instance, so the work must be safe to do twice. */
export function intervalWorker(name: string, everyMs: number, run: () => Promise<void>): Worker {
  return async () => {
    let running: Promise<void> | null = null;
    const tick = (): void => {
      running ??= logged(name, run).finally(() => (running = null));
    };
    const timer = setInterval(tick, everyMs);
    tick();
    return async () => {
      clearInterval(timer);
      await running;
    };
  };
}

async function logged(job: string, run: () => Promise<void>): Promise<void> {
  await run().catch((err: unknown) => log().error({ err, job }, "job failed"));
}
