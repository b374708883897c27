import "server-only";
import type PgBoss from "pg-boss";
import { log } from "@/lib/config/log";
import type { Worker } from "@/lib/jobs/job";
import { intervalWorker } from "@/lib/jobs/workers";
import { deliverNext } from "./deliver-next";
import { channelsWithDueDeliveries, dispatchEvents } from "./dispatch-events";
import { SEND_TIMEOUT_MS } from "./services/service";

const QUEUE = "deliveries";
const TICK_MS = 1_000;
/** A job starts attempts for this long, so one that outlives its last attempt's timeout has lost its instance. */
const JOB_MS = 3_000;
const EXPIRY_SECONDS = (JOB_MS + SEND_TIMEOUT_MS) / 1000 + 2;

/**
 * One job for each channel with something due. The job's id is the channel's, so pg-boss lets one instance at a
 * time send to it, and hands it on when that instance dies. Channels run side by side: a slow one delays only itself.
 * The back-off is kept on the deliveries, where the console can show it and a backup keeps it.
 */
export const deliveryWorker: Worker = async (boss) => {
  await boss.createQueue(QUEUE, { name: QUEUE, expireInSeconds: EXPIRY_SECONDS, retryLimit: 1_000_000 });
  const running = new Map<string, Promise<void>>();

  const stopTicking = await intervalWorker(QUEUE, TICK_MS, async () => {
    await dispatchEvents();
    const due = (await channelsWithDueDeliveries()).filter((id) => !running.has(id));
    for (const { id } of await claimJobs(boss, due)) {
      running.set(
        id,
        runJob(boss, id).finally(() => running.delete(id)),
      );
    }
  })(boss);

  return async () => {
    await stopTicking();
    await Promise.all(running.values());
  };
};

async function claimJobs(boss: PgBoss, channelIds: string[]): Promise<{ id: string }[]> {
  if (channelIds.length === 0) return [];
  const created = await Promise.all(channelIds.map((id) => boss.send(QUEUE, {}, { id })));
  // Left to itself, pg-boss looks for expired jobs only every two minutes.
  if (created.includes(null)) await boss.expire();
  return boss.fetch(QUEUE, { batchSize: 100, ignoreStartAfter: true });
}

async function runJob(boss: PgBoss, channelId: string): Promise<void> {
  try {
    const until = performance.now() + JOB_MS;
    let hasMore = true;
    while (hasMore && performance.now() < until) hasMore = await deliverNext(channelId);
    await boss.deleteJob(QUEUE, channelId);
  } catch (err) {
    log().error({ err, job: QUEUE, channelId }, "job failed");
  }
}
