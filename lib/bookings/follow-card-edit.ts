import "server-only";
import { isNearMiss, isSameKind } from "@/lib/contacts/read-correction";
import { withdrawContact } from "@/lib/contacts/withdraw-contact";
import type { Transaction } from "@/lib/db/database";
import type { Draft } from "@/lib/db/generated/client";
import { correctContact } from "@/lib/leads/correct-contact";

/**
 * A card was sent with `right` as its contact. One that the browser gave before and that is nearly the same was a
 * slip, unless it was confirmed on a booking. An email in place of a number says nothing against the number.
 */
export async function followCardEdit(transaction: Transaction, draft: Draft, right: string): Promise<void> {
  const { visitorId, conversationId } = draft;
  const earlier = await transaction.visitorContact.findMany({ where: { visitorId, contact: { not: right } } });
  for (const { contact: wrong } of earlier.filter(({ contact }) => isSameKind(contact, right))) {
    if (await transaction.booking.count({ where: { visitorId, contact: wrong } })) continue;
    if (isNearMiss(wrong, right)) await correctContact(transaction, { visitorId, conversationId, wrong, right });
    else if (wrong === draft.contact) await withdrawContact(transaction, visitorId, wrong);
  }
}
