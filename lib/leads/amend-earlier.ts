import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { Transaction } from "@/lib/db/database";
import { type RequestMark, requestKeyOf } from "@/lib/http/idempotency";
import { correctContact } from "./correct-contact";
import { type NewLead, storeLead } from "./store-lead";

/**
 * Stores the edit of a form whose first try went through unseen, and returns the message's id. The sender never got
 * that request's id, so they name it by its key.
 */
export async function amendEarlier(
  transaction: Transaction,
  key: string,
  lead: NewLead,
  mark?: RequestMark,
): Promise<string> {
  const { visitorId, contact: right } = lead;
  const where = { requestKey: requestKeyOf(visitorId ?? undefined, key) };
  const booking = await transaction.booking.findUnique({ where });
  if (booking) return storeLead(transaction, { ...lead, bookingId: booking.id }, mark);

  const { id, conversationId, contact: wrong, name, message } = found(await transaction.lead.findUnique({ where }));
  // Without a token nothing shows that the first message was this sender's, so it is left as it is.
  if (!visitorId) return storeLead(transaction, lead, mark);
  if (wrong !== right) await correctContact(transaction, { visitorId, conversationId, wrong, right });
  return message === lead.message && name === lead.name ? id : storeLead(transaction, lead, mark);
}
