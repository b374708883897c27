import type { Lead } from "@/lib/contracts/leads";
import type { Lead as LeadRow } from "@/lib/db/generated/client";

export function toLead({ id, name, contact, message, conversationId, bookingId, handledAt, createdAt }: LeadRow): Lead {
  const times = { handledAt: handledAt?.toISOString() ?? null, createdAt: createdAt.toISOString() };
  return { id, name, contact, message, conversationId, bookingId, ...times };
}
