import "server-only";
import { db } from "@/lib/db/database";

const KEPT_DAYS = 30;
const BATCH = 500;

/** An event that has not reached every channel stays until staff retry or dismiss it. */
export async function pruneEvents(): Promise<void> {
  const before = new Date(Date.now() - KEPT_DAYS * 86_400_000);
  let deleted = BATCH;
  while (deleted === BATCH) {
    deleted = await db().$executeRaw`
      DELETE FROM "Event" WHERE id IN (
        SELECT id FROM "Event" event
        WHERE "dispatchedAt" < ${before}
          AND NOT EXISTS (SELECT FROM "Delivery" WHERE "eventId" = event.id AND status <> 'delivered')
        LIMIT ${BATCH})`;
  }
}
