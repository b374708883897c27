import "server-only";
import { isNearMiss, isSameKind } from "@/lib/contacts/read-correction";
import { withdrawContact } from "@/lib/contacts/withdraw-contact";
import type { Transaction } from "@/lib/db/database";
import type { Draft } from "@/lib/db/generated/client";
import { correctContact } from "@/lib/leads/correct-contact";

/** A card was sent with another contact than it showed. An email in place of a number says nothing against the number. */
export async function followCardEdit(transaction: Transaction, draft: Draft, right: string): Promise<void> {
  const { visitorId, conversationId, contact: wrong } = draft;
  if (wrong === right || !isSameKind(wrong, right)) return;
  if (isNearMiss(wrong, right)) await correctContact(transaction, { visitorId, conversationId, wrong, right });
  else await withdrawContact(transaction, visitorId, wrong);
}
