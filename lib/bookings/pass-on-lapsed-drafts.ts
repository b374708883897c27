import "server-only";
import { z } from "zod";
import { tieContact } from "@/lib/contacts/remember-contact";
import { db, type Transaction } from "@/lib/db/database";
import { type Draft, Prisma } from "@/lib/db/generated/client";
import { queryRows } from "@/lib/db/query-rows";
import { passOnUnconfirmed } from "@/lib/desk/pass-on-unconfirmed";

const BATCH = 100;

const dueRow = z.object({ id: z.string(), conversationId: z.string() });
type Due = z.output<typeof dueRow>;

/**
 * A draft that ran out unconfirmed becomes a handoff, never a booking. Its claim, the handoff and the event commit
 * together, so any number of instances may run this, and a crash loses nothing.
 */
export async function passOnLapsedDrafts(now = new Date()): Promise<void> {
  const due = await queryRows(db(), dueRow)`
    SELECT id, "conversationId" FROM "Draft" WHERE ${hasLapsed(now)} ORDER BY "expiresAt" LIMIT ${BATCH}`;
  for (const one of due) {
    await db().$transaction(async (transaction) => {
      const draft = await claim(transaction, one, now);
      if (!draft || !(await isUnheard(transaction, draft))) return;
      const { name, contact, topic, startsAt, endsAt, timeZone } = draft;
      const window = { startsAt: startsAt?.toISOString() ?? null, endsAt: endsAt?.toISOString() ?? null, timeZone };
      await tieContact(transaction, { visitorId: draft.visitorId, contact, basis: "given" });
      await passOnUnconfirmed(transaction, draft.conversationId, { name, contact, text: topic, window });
    });
  }
}

/** Cancelling, replacing and voiding all set `voidedAt`. */
function hasLapsed(now: Date): Prisma.Sql {
  return Prisma.sql`
    "usedAt" IS NULL AND "voidedAt" IS NULL AND "lapsedAt" IS DISTINCT FROM "expiresAt" AND "expiresAt" <= ${now}`;
}

/** Locks as a turn and a confirmation do. While a turn runs the draft is left for next time: it may be a cancellation. */
async function claim(transaction: Transaction, { id, conversationId }: Due, now: Date): Promise<Draft | null> {
  const [quiet] = await queryRows(transaction, dueRow.pick({ id: true }))`
    SELECT id FROM "Conversation" WHERE id = ${conversationId} AND ("leaseUntil" > now()) IS NOT TRUE FOR NO KEY UPDATE`;
  if (!quiet) return null;
  const claimed = await transaction.$executeRaw`
    UPDATE "Draft" SET "lapsedAt" = "expiresAt" WHERE id = ${id} AND ${hasLapsed(now)}`;
  return claimed ? transaction.draft.findUnique({ where: { id } }) : null;
}

/** Not so in a test chat, or once the visitor has booked by the form or in another chat instead. */
async function isUnheard(transaction: Transaction, { visitorId, conversationId, createdAt }: Draft): Promise<boolean> {
  const isTest = await transaction.conversation.count({ where: { id: conversationId, playground: true } });
  const booked = await transaction.booking.count({ where: { visitorId, createdAt: { gt: createdAt } } });
  return !isTest && !booked;
}
