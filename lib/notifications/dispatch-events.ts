import "server-only";
import { z } from "zod";
import { RANK } from "@/lib/contracts/ranks";
import { db } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";
import { QUIET_MS } from "./gather-burst";

const BATCH = 1_000;

/** Gives each new event a delivery for each channel that wants it. One statement, so a crash loses and doubles none. */
export async function dispatchEvents(): Promise<void> {
  await db().$executeRaw`
    WITH claimed AS (
      UPDATE "Event" SET "dispatchedAt" = now()
      WHERE id IN (
        SELECT id FROM "Event" WHERE "dispatchedAt" IS NULL
        ORDER BY "dispatchedAt", "createdAt" LIMIT ${BATCH} FOR UPDATE SKIP LOCKED)
      RETURNING id, type, rank, "createdAt")
    INSERT INTO "Delivery" (id, "eventId", "channelId", rank, "createdAt", "nextAttemptAt")
    SELECT gen_random_uuid(), claimed.id, channel.id, claimed.rank, claimed."createdAt", claimed."createdAt" +
      CASE WHEN claimed.rank = ${RANK.burst} AND channel.type <> 'webhook' THEN ${QUIET_MS}::int ELSE 0 END * interval '1 ms'
    FROM claimed JOIN "Channel" channel
      ON channel."createdAt" <= claimed."createdAt"
      AND (channel.events IS NULL OR channel.events @> to_jsonb(claimed.type))`;
}

export async function channelsWithDueDeliveries(): Promise<string[]> {
  const now = new Date();
  // min() reads one entry of the index, where Prisma's `some` lets the planner scan every delivery.
  const channels = await queryRows(db(), z.object({ id: z.string() }))`
    SELECT id FROM "Channel" channel
    WHERE ("pausedUntil" IS NULL OR "pausedUntil" <= ${now})
      AND (SELECT min("nextAttemptAt") FROM "Delivery" WHERE "channelId" = channel.id) <= ${now}`;
  return channels.map(({ id }) => id);
}
