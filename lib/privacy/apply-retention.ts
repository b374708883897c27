import "server-only";
import { z } from "zod";
import { deleteFiles } from "@/lib/attachments/file-store";
import { type Expiring, expiring, MOST_COUNTED } from "@/lib/contracts/privacy";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { queryRow } from "@/lib/db/query-rows";
import { getSettings } from "@/lib/settings/get-settings";

const BATCH_ROWS = 100;
const DAY_MS = 86_400_000;

const batchRow = z.object({ last: z.string().nullable() });

/** Erases whatever has seen no activity for the retention period. With none set it does nothing. */
export async function applyRetention(now = new Date(), batchRows = BATCH_ROWS): Promise<void> {
  const { retentionDays } = await getSettings();
  if (retentionDays === null) return;
  const cutoff = new Date(now.getTime() - retentionDays * DAY_MS);
  // Left to the cascade, the files of a whole batch would go in one long statement.
  await deleteFiles({ message: { conversation: { lastMessageAt: { lt: cutoff } } } });
  for (const [table, isExpired] of Object.entries(expiryRules(cutoff))) {
    await eraseInBatches(Prisma.raw(`"${table}"`), isExpired, batchRows);
  }
}

export function countExpiring(days: number): Promise<Expiring> {
  const rules = expiryRules(new Date(Date.now() - days * DAY_MS));
  const count = (table: string): Prisma.Sql => Prisma.sql`(SELECT count(*)::int FROM
    (SELECT FROM ${Prisma.raw(`"${table}"`)} old_row WHERE ${rules[table]} LIMIT ${MOST_COUNTED}) expired)`;
  return queryRow(db(), expiring)`
    SELECT ${count("Conversation")} AS conversations, ${count("Booking")} AS bookings, ${count("Lead")} AS leads`;
}

/** In order: a browser goes, with the contacts that it gave, once nothing of it is left. */
function expiryRules(cutoff: Date): Record<string, Prisma.Sql> {
  return {
    Conversation: Prisma.sql`"lastMessageAt" < ${cutoff}`,
    Lead: Prisma.sql`greatest("createdAt", "handledAt") < ${cutoff}`,
    Booking: Prisma.sql`greatest("createdAt", "startsAt", "endsAt",
      (SELECT max("createdAt") FROM "FollowUp" WHERE "bookingId" = old_row.id),
      (SELECT max("createdAt") FROM "Lead" WHERE "bookingId" = old_row.id)) < ${cutoff}`,
    // A reminder is younger than the request whose words it repeats.
    Event: Prisma.sql`least("createdAt", (data ->> 'waitingSince')::timestamptz) < ${cutoff}`,
    OutgoingMessage: Prisma.sql`"conversationId" IS NULL AND "createdAt" < ${cutoff}`,
    Visitor: Prisma.sql`"createdAt" < ${cutoff}
      AND NOT EXISTS (SELECT FROM "Conversation" WHERE "visitorId" = old_row.id OFFSET 0)
      AND NOT EXISTS (SELECT FROM "Booking" WHERE "visitorId" = old_row.id OFFSET 0)
      AND NOT EXISTS (SELECT FROM "Lead" WHERE "visitorId" = old_row.id OFFSET 0)`,
  };
}

/** Walks the table by id, so that each statement is short however much or little has expired. */
async function eraseInBatches(table: Prisma.Sql, isExpired: Prisma.Sql, batchRows: number): Promise<void> {
  let after: string | null = "";
  while (after !== null) {
    const batch: z.output<typeof batchRow> = await queryRow(db(), batchRow)`
      WITH batch AS (SELECT id FROM ${table} WHERE id > ${after} ORDER BY id LIMIT ${batchRows}),
        erased AS (DELETE FROM ${table} old_row WHERE id = ANY (ARRAY(SELECT id FROM batch)) AND (${isExpired}) IS TRUE)
      SELECT max(id) AS last FROM batch`;
    after = batch.last;
  }
}
