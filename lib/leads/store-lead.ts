import "server-only";
import { rememberContact } from "@/lib/contacts/remember-contact";
import { RANK } from "@/lib/contracts/ranks";
import type { Transaction } from "@/lib/db/database";
import { transactionTime } from "@/lib/db/transaction-time";
import { joinLead } from "@/lib/desk/join-wait";
import type { RequestMark } from "@/lib/http/idempotency";
import { rankRequest } from "@/lib/notifications/rank-request";
import { recordEvent } from "@/lib/notifications/record-event";

export type NewLead = {
  name: string | null;
  /** Normalised. */
  contact: string;
  message: string;
  visitorId: string | null;
  conversationId: string | null;
  bookingId: string | null;
};

/** Stores a message left, with the event that tells the owner of it, and returns its id. */
export async function storeLead(transaction: Transaction, lead: NewLead, mark?: RequestMark): Promise<string> {
  const { visitorId, ...told } = lead;
  const createdAt = await transactionTime(transaction);
  const { id } = await transaction.lead.create({ data: { ...lead, ...mark, createdAt }, select: { id: true } });
  await joinLead(transaction, { ...lead, id });
  if (visitorId) await rememberContact(transaction, visitorId, lead.contact, lead.name);
  const rank = await rankRequest(transaction, lead.contact);
  if (rank !== RANK.withContact) await transaction.lead.update({ where: { id }, data: { waitRank: rank } });
  await recordEvent(transaction, "lead.created", { id, ...told }, { rank });
  return id;
}
