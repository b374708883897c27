import "server-only";
import { z } from "zod";
import { RANK } from "@/lib/contracts/ranks";
import { db, type Transaction } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";
import { recordEvent } from "@/lib/notifications/record-event";
import { getSettings } from "@/lib/settings/get-settings";
import { overdueBefore, OWN_HANDOFFS, SINCE } from "./still-waiting";

const dueRow = z.object({
  id: z.string(),
  name: z.string().nullable(),
  contact: z.string().nullable(),
  conversationId: z.string().nullable(),
  text: z.string(),
  since: z.date(),
  rank: z.enum(RANK),
});
type Due = z.output<typeof dueRow>;

const BATCH = 50;
const CLAIMS = { booking: claimBookings, lead: claimLeads, handoff: claimHandoffs };

/** One reminder for each wait. The claim and its event commit together, so any number of instances may run this. */
export async function sendReminders(now = new Date()): Promise<void> {
  const lateSince = overdueBefore(await getSettings(), now);
  for (const subject of ["booking", "lead", "handoff"] as const) {
    await db().$transaction(async (transaction) => {
      for (const { since, rank, ...due } of await CLAIMS[subject](transaction, lateSince)) {
        await recordEvent(
          transaction,
          "reminder.due",
          { subject, ...due, waitingSince: since.toISOString() },
          { rank },
        );
      }
    });
  }
}

function claimBookings(transaction: Transaction, lateSince: Date): Promise<Due[]> {
  return queryRows(transaction, dueRow)`
    UPDATE "Booking" SET "remindedAt" = now() WHERE id = ANY (ARRAY(
      SELECT id FROM "Booking" b
      WHERE status = 'new' AND "remindedAt" IS NULL AND ${SINCE} <= ${lateSince}
        AND NOT EXISTS (SELECT FROM "FollowUp" WHERE "bookingId" = b.id OFFSET 0)
      ORDER BY ${SINCE} LIMIT ${BATCH} FOR NO KEY UPDATE SKIP LOCKED
    )) RETURNING id, name, contact, "conversationId", topic AS text, ${SINCE} AS since, "waitRank" AS rank`;
}

function claimLeads(transaction: Transaction, lateSince: Date): Promise<Due[]> {
  return queryRows(transaction, dueRow)`
    UPDATE "Lead" SET "remindedAt" = now() WHERE id = ANY (ARRAY(
      SELECT id FROM "Lead"
      WHERE "handledAt" IS NULL AND "remindedAt" IS NULL AND "joinedTo" IS NULL AND ${SINCE} <= ${lateSince}
      ORDER BY ${SINCE} LIMIT ${BATCH} FOR NO KEY UPDATE SKIP LOCKED
    )) RETURNING id, name, contact, "conversationId", message AS text, ${SINCE} AS since, "waitRank" AS rank`;
}

/** A visitor who asked three times is waiting once: only a conversation's first open handoff is reminded of. */
function claimHandoffs(transaction: Transaction, lateSince: Date): Promise<Due[]> {
  return queryRows(transaction, dueRow)`
    WITH claimed AS (
      UPDATE "Handoff" SET "remindedAt" = now() WHERE id = ANY (ARRAY(
        SELECT id FROM "Handoff"
        WHERE "handledAt" IS NULL AND "remindedAt" IS NULL AND "joinedTo" IS NULL AND "createdAt" <= ${lateSince}
        ORDER BY "createdAt" LIMIT ${BATCH} FOR NO KEY UPDATE SKIP LOCKED
      )) RETURNING id, "conversationId", text, "createdAt" AS since
    )
    SELECT claimed.*, c."waitRank" AS rank,
      coalesce(own.name, v.name) AS name, coalesce(own.contact, v.contact) AS contact FROM claimed
    JOIN "Conversation" c ON c.id = claimed."conversationId" JOIN "Visitor" v ON v.id = c."visitorId", ${OWN_HANDOFFS} own
    WHERE NOT c.playground AND claimed.id = own.id`;
}
