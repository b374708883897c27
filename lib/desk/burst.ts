import "server-only";
import { RANK } from "@/lib/contracts/ranks";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";

const BATCH = 500;

/** The conversations whose anonymous handoffs came past their sender's share. The desk lists them as one wait. */
export const IN_BURST = Prisma.sql`"waitRank" = ${RANK.burst} AND "waitingSince" IS NOT NULL`;

/** Marks them all handled. The conversations stay in the inbox, and wait again if they ask again. */
export async function dismissBurst(): Promise<void> {
  for (let ended = BATCH; ended === BATCH;) {
    ended = await db().$executeRaw`
      WITH batch AS (SELECT id FROM "Conversation" WHERE ${IN_BURST} ORDER BY "waitingSince", id LIMIT ${BATCH} FOR NO KEY UPDATE),
        handled AS (
          UPDATE "Handoff" SET "handledAt" = now()
          WHERE "conversationId" = ANY (ARRAY(SELECT id FROM batch)) AND "handledAt" IS NULL AND "joinedTo" IS NULL)
      UPDATE "Conversation" SET "waitingSince" = NULL WHERE id = ANY (ARRAY(SELECT id FROM batch))`;
  }
}
