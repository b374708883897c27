import "server-only";
import { db } from "@/lib/db/database";

const KEPT_DAYS = 30;
const BATCH = 500;

/** An event that has not reached every channel stays until staff retry or dismiss it. */
export async function pruneEvents(): Promise<void> {
  const before = new Date(Date.now() - KEPT_DAYS * 86_400_000);
  const where = { dispatchedAt: { lt: before }, deliveries: { none: { status: { not: "delivered" } } } } as const;
  let deleted = BATCH;
  while (deleted === BATCH) deleted = (await db().event.deleteMany({ where, limit: BATCH })).count;
}
