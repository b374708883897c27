import "server-only";
import { z } from "zod";
import { found } from "@/lib/contracts/api-error";
import type { Transaction } from "@/lib/db/database";
import { lockForStaff } from "./lock-for-staff";

/** One change that ending a wait made, with what is needed to take it back. */
export const endedPart = z.discriminatedUnion("type", [
  z.object({ type: z.literal("chat"), id: z.string(), since: z.string() }),
  z.object({ type: z.enum(["handoff", "lead"]), id: z.string() }),
  z.object({ type: z.literal("join"), id: z.string(), joinedTo: z.string() }),
]);
export type EndedPart = z.output<typeof endedPart>;

const select = { id: true } as const;

/** Staff have dealt with the conversation. What waits with a booking goes on waiting. */
export async function endChatWaits(transaction: Transaction, conversationId: string): Promise<EndedPart[]> {
  const { waitingSince } = found(await lockForStaff(transaction, conversationId));
  const own = { where: { conversationId, handledAt: null, joinedTo: null }, data: { handledAt: new Date() }, select };
  await transaction.conversation.updateMany({ where: { id: conversationId }, data: { waitingSince: null } });
  const handoffs = await transaction.handoff.updateManyAndReturn(own);
  const leads = await transaction.lead.updateManyAndReturn(own);
  const ended = [...partsOf("handoff", handoffs), ...partsOf("lead", leads)];
  if (waitingSince) ended.push({ type: "chat", id: conversationId, since: waitingSince.toISOString() });
  for (const { id } of leads) ended.push(...(await handleJoined(transaction, id)));
  return ended;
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
  for (const lead of await transaction.lead.findMany({ where: attached })) await handleLead(transaction, lead.id);
}

/** Ends the wait that a lead is part of, unless that holds a booking. The caller has locked its conversation. */
export async function endLeadWait(transaction: Transaction, id: string): Promise<EndedPart[]> {
  const { joinedTo } = found(await transaction.lead.findUnique({ where: { id }, select: { joinedTo: true } }));
  return [...(joinedTo ? await handleLead(transaction, joinedTo) : []), ...(await handleLead(transaction, id))];
}

/** Nothing happens if the id is a booking's: no message that is marked handled ends that wait. */
async function handleLead(transaction: Transaction, id: string): Promise<EndedPart[]> {
  const ended = await transaction.lead.updateMany({ where: { id, handledAt: null }, data: { handledAt: new Date() } });
  return ended.count > 0 ? [{ type: "lead", id }, ...(await handleJoined(transaction, id))] : [];
}

/** The leads are also set free, so that one which is reopened waits by itself. */
async function handleJoined(transaction: Transaction, joinedTo: string): Promise<EndedPart[]> {
  const joined = { where: { joinedTo, handledAt: null }, data: { handledAt: new Date() }, select };
  const leads = await transaction.lead.updateManyAndReturn(joined);
  const handoffs = await transaction.handoff.updateManyAndReturn(joined);
  const freed = await transaction.lead.updateManyAndReturn({ where: { joinedTo }, data: { joinedTo: null }, select });
  const joins = freed.map(({ id }): EndedPart => ({ type: "join", id, joinedTo }));
  return [...partsOf("lead", leads), ...partsOf("handoff", handoffs), ...joins];
}

function partsOf(type: "handoff" | "lead", rows: { id: string }[]): EndedPart[] {
  return rows.map(({ id }) => ({ type, id }));
}
