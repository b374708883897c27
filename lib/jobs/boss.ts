import "server-only";
import PgBoss from "pg-boss";
import { log } from "@/lib/config/log";
import { sharedInstance } from "@/lib/config/shared-instance";
import { connection } from "@/lib/db/database";
import { oneInstanceAtATime } from "@/lib/db/one-instance-at-a-time";
import type { Queue, Worker } from "./job";

const current = sharedInstance<{ boss?: PgBoss }>("jobs", () => ({}));

/** Returns what stops them. */
export async function startJobs(workers: Worker[]): Promise<() => Promise<void>> {
  const boss = new PgBoss({ db: { executeSql: (text, values) => connection().query(text, values) } });
  boss.on("error", (err) => log().warn({ err }, "job queue error"));
  const stops: Awaited<ReturnType<Worker>>[] = [];
  // pg-boss creates its schema and queues on first use, and fails when two do so at once.
  await oneInstanceAtATime("start jobs", async () => {
    current.boss = await boss.start();
    for (const start of workers) stops.push(await start(boss));
  });
  return async () => {
    await Promise.all(stops.map((stop) => stop()));
    await boss.stop({ graceful: true, timeout: 5_000, close: false });
  };
}

export async function enqueue<Data extends object>(
  queue: Queue<Data>,
  data: Data,
  options: PgBoss.SendOptions = {},
): Promise<void> {
  if (!current.boss) throw new Error("Jobs have not been started.");
  await current.boss.send(queue.name, data, options);
}
