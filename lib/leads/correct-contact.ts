import "server-only";
import { rememberContact } from "@/lib/contacts/remember-contact";
import { withdrawContact } from "@/lib/contacts/withdraw-contact";
import type { Transaction } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { recordEvent } from "@/lib/notifications/record-event";

export type Correction = { visitorId: string; conversationId: string | null; wrong: string; right: string };

/** The messages that a correction reaches. One on a booking stays with that booking's contact. */
export function leadsCorrectedBy({ visitorId, conversationId, wrong }: Correction): Prisma.LeadWhereInput {
  return { visitorId, conversationId, contact: wrong, bookingId: null };
}

/**
 * A visitor mistyped their contact. What they left in this conversation moves to the right one, and is open and
 * notified again, since the team may have written to the wrong one.
 */
export async function correctContact(transaction: Transaction, correction: Correction): Promise<void> {
  const { visitorId, conversationId, wrong, right } = correction;
  const leads = await transaction.lead.updateManyAndReturn({
    where: leadsCorrectedBy(correction),
    data: { contact: right, handledAt: null },
  });
  for (const { id, name, message } of leads) {
    await rememberContact(transaction, visitorId, right, name);
    await transaction.event.deleteMany({ where: { contact: wrong, data: { path: ["id"], equals: id } } });
    const told = { id, name, contact: right, message, conversationId, bookingId: null, corrected: true };
    await recordEvent(transaction, "lead.created", told);
  }
  await withdrawContact(transaction, visitorId, wrong);
}
