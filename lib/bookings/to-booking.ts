import type { Booking, FollowUp, PendingDraft } from "@/lib/contracts/bookings";
import type { Booking as BookingRow, Draft, FollowUp as FollowUpRow } from "@/lib/db/generated/client";

export const WITH_OPEN_LEADS = { leads: { where: { handledAt: null }, select: { handledAt: true } } } as const;

export function toBooking(row: BookingRow & { leads: { handledAt: Date | null }[] }): Booking {
  const { source, status, conversationId, leads } = row;
  return {
    ...callBackOf(row),
    source,
    status,
    conversationId,
    openLeads: leads.filter((lead) => !lead.handledAt).length,
  };
}

export function toPendingDraft(row: Draft): PendingDraft {
  return { ...callBackOf(row), conversationId: row.conversationId, expiresAt: row.expiresAt.toISOString() };
}

export function toFollowUp({ id, text, authorName, createdAt }: FollowUpRow): FollowUp {
  return { id, text, authorName, createdAt: createdAt.toISOString() };
}

function callBackOf(row: BookingRow | Draft): Omit<PendingDraft, "conversationId" | "expiresAt"> {
  const { id, name, contact, topic, timeZone } = row;
  const [startsAt, endsAt] = [row.startsAt?.toISOString() ?? null, row.endsAt?.toISOString() ?? null];
  return { id, name, contact, topic, startsAt, endsAt, timeZone, createdAt: row.createdAt.toISOString() };
}
