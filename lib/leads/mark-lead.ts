import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { Lead } from "@/lib/contracts/leads";
import { db } from "@/lib/db/database";
import { settleHandoffs } from "@/lib/desk/settle-handoffs";
import { toLead } from "./to-lead";

/** Handling a lead also answers the handoffs that led to it. */
export function markLead(id: string, handled: boolean): Promise<Lead> {
  return db().$transaction(async (transaction) => {
    const lead = found(await transaction.lead.findUnique({ where: { id } }));
    if (handled && lead.conversationId) await settleHandoffs(transaction, lead.conversationId, lead.createdAt);
    const handledAt = handled ? (lead.handledAt ?? new Date()) : null;
    await transaction.lead.updateMany({ where: { id }, data: { handledAt } });
    return toLead({ ...lead, handledAt });
  });
}
