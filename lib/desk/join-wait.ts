import "server-only";
import type { Transaction } from "@/lib/db/database";
import type { Booking, Lead, Prisma } from "@/lib/db/generated/client";
import { lockForStaff } from "./lock-for-staff";
import { isBookingWaiting, requestWaitsOf } from "./request-waits";

/** What a booking or lead inherits from the waits that it takes over. */
type Inherited = { waitingSince: Date | null; remindedAt: Date | null };
type Part = Partial<Inherited> & { createdAt: Date };

/** A new booking takes over its conversation's wait, and the messages left there. Call it where the row is stored. */
export async function joinBooking(
  transaction: Transaction,
  { id, conversationId }: Pick<Booking, "id" | "conversationId">,
): Promise<void> {
  if (!conversationId) return;
  const parts = [
    ...(await takeChatWait(transaction, conversationId, id)),
    ...(await takeLeads(transaction, { conversationId, bookingId: null }, id)),
  ];
  if (parts.length > 0) await transaction.booking.updateMany({ where: { id }, data: inheritedFrom(parts) });
}

/** A new lead waits with the booking that it adds to. Otherwise it takes over the wait that it grew from. */
export async function joinLead(
  transaction: Transaction,
  { id, conversationId, bookingId }: Pick<Lead, "id" | "conversationId" | "bookingId">,
): Promise<void> {
  const continued = !bookingId && conversationId ? await continuedWait(transaction, conversationId, id) : undefined;
  const booking = bookingId ?? (continued?.type === "booking" ? continued.id : null);
  if (booking && (await isBookingWaiting(transaction, booking))) {
    await transaction.lead.updateMany({ where: { id }, data: { joinedTo: booking } });
    return;
  }
  const earlier = bookingId ? { bookingId } : continued && { id: continued.id };
  const parts = earlier
    ? await takeLeads(transaction, earlier, id)
    : conversationId
      ? await takeChatWait(transaction, conversationId, id)
      : [];
  if (parts.length > 0) await transaction.lead.updateMany({ where: { id }, data: inheritedFrom(parts) });
}

/** The conversation's latest waiting booking or lead, unless a stop or a handoff has raised another matter since. */
export async function continuedWait(
  transaction: Transaction,
  conversationId: string,
  except?: string,
): Promise<{ type: "booking" | "lead"; id: string } | undefined> {
  if ((await lockForStaff(transaction, conversationId))?.waitingSince) return undefined;
  const latest = (await requestWaitsOf(transaction, conversationId)).find(({ id }) => id !== except);
  if (!latest) return undefined;
  const theirs = { where: { id: latest.id }, select: { createdAt: true } };
  const made = await (latest.type === "booking"
    ? transaction.booking.findUnique(theirs)
    : transaction.lead.findUnique(theirs));
  const stop = await transaction.message.findFirst({
    where: {
      conversationId,
      createdAt: { gt: made?.createdAt },
      OR: [{ kind: "stop" }, { detail: { path: ["also"], equals: "stop" } }],
    },
    select: { id: true },
  });
  return stop ? undefined : latest;
}

async function takeChatWait(transaction: Transaction, conversationId: string, joinedTo: string): Promise<Part[]> {
  const since = (await lockForStaff(transaction, conversationId))?.waitingSince;
  if (!since) return [];
  await transaction.conversation.updateMany({ where: { id: conversationId }, data: { waitingSince: null } });
  const handoffs = await transaction.handoff.updateManyAndReturn({
    where: { conversationId, handledAt: null, joinedTo: null },
    data: { joinedTo },
    select: { createdAt: true, remindedAt: true },
  });
  return [{ createdAt: since }, ...handoffs];
}

/** Whatever waited with them comes along, so that a wait is never more than one step deep. */
async function takeLeads(transaction: Transaction, which: Prisma.LeadWhereInput, joinedTo: string): Promise<Part[]> {
  const leads = await transaction.lead.updateManyAndReturn({
    where: { ...which, handledAt: null, joinedTo: null, NOT: { id: joinedTo } },
    data: { joinedTo },
    select: { id: true, createdAt: true, waitingSince: true, remindedAt: true },
  });
  if (leads.length === 0) return [];
  const theirs = { where: { joinedTo: { in: leads.map(({ id }) => id) } }, data: { joinedTo } };
  await transaction.lead.updateMany(theirs);
  await transaction.handoff.updateMany(theirs);
  return leads;
}

/** The wait is as old as its oldest part, and has had its one reminder if any part has. */
function inheritedFrom(parts: Part[]): Inherited {
  return {
    waitingSince: new Date(Math.min(...parts.map((part) => (part.waitingSince ?? part.createdAt).getTime()))),
    remindedAt: parts.find((part) => part.remindedAt)?.remindedAt ?? null,
  };
}
