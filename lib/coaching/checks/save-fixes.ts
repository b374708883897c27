import "server-only";
import { db } from "@/lib/db/database";

/** Gives each taught wording its check, however it was taught. The check's id is the wording's. */
export async function saveFixesAsChecks(): Promise<void> {
  const wordings = await db().wording.count();
  if (wordings === (await db().savedCheck.count({ where: { wordingId: { not: null } } }))) return;
  // The lock keeps a wording from being erased between the reading and the insert.
  await db().$executeRaw`
    INSERT INTO "SavedCheck" (id, origin, "wordingId")
    SELECT id, 'fix', id FROM "Wording" w WHERE NOT EXISTS (SELECT FROM "SavedCheck" WHERE "wordingId" = w.id)
    FOR KEY SHARE SKIP LOCKED ON CONFLICT DO NOTHING`;
}
