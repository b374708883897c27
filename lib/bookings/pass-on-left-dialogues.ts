import "server-only";
import { z } from "zod";
import { tieContact } from "@/lib/contacts/remember-contact";
import { db, type Transaction } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { queryRows } from "@/lib/db/query-rows";
import { passOnUnconfirmed } from "@/lib/desk/pass-on-unconfirmed";
import { VALID_MS } from "./propose-draft";
import { storedDialogue } from "./stored-dialogue";

const BATCH = 100;

const leftRow = z.object({
  id: z.string(),
  visitorId: z.string(),
  opening: z.string(),
  dialogue: storedDialogue.required({ contact: true }),
});
type Left = z.output<typeof leftRow>;

/**
 * A visitor who gave a contact, was asked for the time or topic and went away has no draft to lapse. Their request is
 * passed on after as long as a draft would have lasted, with the same guarantees.
 */
export async function passOnLeftDialogues(now = new Date()): Promise<void> {
  // An index repeats the first three tests. A turn that takes the dialogue further stores it anew, without the mark.
  const isLeft = Prisma.sql`
    dialogue ->> 'contact' IS NOT NULL AND dialogue ->> 'draftId' IS NULL AND dialogue ->> 'lapsed' IS NULL
    AND NOT playground AND "lastMessageAt" <= ${new Date(+now - VALID_MS)} AND ("leaseUntil" > now()) IS NOT TRUE`;
  const due = await queryRows(db(), leftRow.pick({ id: true }))`
    SELECT id FROM "Conversation" WHERE ${isLeft} ORDER BY "lastMessageAt" LIMIT ${BATCH}`;
  for (const { id } of due) {
    await db().$transaction(async (transaction) => {
      const [left] = await queryRows(transaction, leftRow)`
        UPDATE "Conversation" SET dialogue = dialogue || '{"lapsed": true}' WHERE id = ${id} AND ${isLeft}
        RETURNING id, "visitorId", opening, dialogue`;
      if (!left || !(await isUnheard(transaction, left))) return;
      const { name = null, contact, topic, opening = left.opening } = left.dialogue;
      await tieContact(transaction, { visitorId: left.visitorId, contact, basis: "given" });
      await passOnUnconfirmed(transaction, id, { name, contact, text: topic ?? opening });
    });
  }
}

/** Not so if staff have spoken or the visitor has booked since the last question, or their message has told the team. */
async function isUnheard(transaction: Transaction, { id, visitorId, dialogue }: Left): Promise<boolean> {
  const last = await transaction.message.findFirst({
    where: { conversationId: id, OR: [{ role: "staff" }, { kind: { in: ["clarify", "receipt"] } }] },
    orderBy: { position: "desc" },
  });
  if (last?.kind !== "clarify") return false;
  const booked = await transaction.booking.count({ where: { visitorId, createdAt: { gt: last.createdAt } } });
  const told = await transaction.lead.count({
    where: { conversationId: id, contact: dialogue.contact, createdAt: { gte: last.createdAt } },
  });
  return !booked && !told;
}
