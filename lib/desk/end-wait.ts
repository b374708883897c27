import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { Transaction } from "@/lib/db/database";
import { lockForStaff } from "./lock-for-staff";

/** Staff have dealt with the conversation, whose row the caller has locked. What waits with a booking goes on waiting. */
export async function endChatWaits(transaction: Transaction, conversationId: string): Promise<void> {
  const own = { where: { conversationId, handledAt: null, joinedTo: null }, data: { handledAt: new Date() } };
  await transaction.conversation.updateMany({ where: { id: conversationId }, data: { waitingSince: null } });
  await transaction.handoff.updateMany(own);
  const leads = await transaction.lead.updateManyAndReturn({ ...own, select: { id: true } });
  for (const { id } of leads) await handleJoined(transaction, id);
}

/** Call it in the transaction that gives the booking its follow-up or its status. */
export async function endBookingWait(transaction: Transaction, id: string): Promise<void> {
  const { conversationId } = found(await transaction.booking.findUnique({ where: { id } }));
  // In the order that a visitor's request takes them, so that nothing joins a wait as it ends.
  if (conversationId) await lockForStaff(transaction, conversationId);
  await transaction.$executeRaw`SELECT 1 FROM "Booking" WHERE id = ${id} FOR NO KEY UPDATE`;
  await handleJoined(transaction, id);
  // A wish to change a booking that was dealt with before waits by itself, and is on the booking's page.
  const attached = { bookingId: id, handledAt: null, joinedTo: null };
  for (const lead of await transaction.lead.findMany({ where: attached })) await endLeadWait(transaction, lead.id);
}

/** Nothing happens if the id is a booking's: no message that is marked handled ends that wait. */
export async function endLeadWait(transaction: Transaction, id: string): Promise<void> {
  const ended = await transaction.lead.updateMany({ where: { id, handledAt: null }, data: { handledAt: new Date() } });
  if (ended.count > 0) await handleJoined(transaction, id);
}

/** The leads are also set free, so that one which is reopened waits by itself. */
async function handleJoined(transaction: Transaction, joinedTo: string): Promise<void> {
  const joined = { where: { joinedTo, handledAt: null }, data: { handledAt: new Date() } };
  await transaction.lead.updateMany(joined);
  await transaction.handoff.updateMany(joined);
  await transaction.lead.updateMany({ where: { joinedTo }, data: { joinedTo: null } });
}
