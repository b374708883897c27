import type { Lead } from "@/lib/contracts/leads";
import type { Lead as LeadRow } from "@/lib/db/generated/client";

export function toLead(row: LeadRow): Lead {
  const { id, name, contact, message, conversationId, bookingId, joinedTo, handledAt, createdAt } = row;
  const times = { handledAt: handledAt?.toISOString() ?? null, createdAt: createdAt.toISOString() };
  return { id, name, contact, message, conversationId, bookingId, joinedTo, ...times };
}
