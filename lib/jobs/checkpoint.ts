import "server-only";
import { connection } from "@/lib/db/database";
import type { Worker } from "./job";
import { intervalWorker } from "./workers";

/** Small, since a checkpoint holds the process for as long as it takes to write what has changed. */
const LOG_BYTES = 4 * 2 ** 20;

/** The first has every file that a migration touched to sync, so it is made before anyone is waiting. */
export const checkpointWorker: Worker = async (boss) => {
  await checkpoint(0);
  return intervalWorker("checkpoint", 3_000, checkpoint)(boss);
};

/** The embedded database has no checkpointer: its log would grow until it was closed, and a crash would replay it all. */
export async function checkpoint(pastBytes = LOG_BYTES): Promise<void> {
  if (connection().kind !== "embedded") return;
  const { rows } = await connection().query(
    "SELECT 1 FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - redo_lsn > $1",
    [pastBytes],
  );
  if (rows.length > 0) await connection().query("CHECKPOINT");
}
