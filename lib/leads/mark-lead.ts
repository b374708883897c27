import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { Lead } from "@/lib/contracts/leads";
import { db } from "@/lib/db/database";
import type { Lead as LeadRow } from "@/lib/db/generated/client";
import { endLeadWait } from "@/lib/desk/end-wait";
import { lockForStaff } from "@/lib/desk/lock-for-staff";
import { toLead } from "./to-lead";

/** Handling a lead ends the wait that it is part of, unless that holds a booking. */
export function markLead(id: string, handled: boolean): Promise<Lead> {
  return db().$transaction(async (transaction) => {
    const read = async (): Promise<LeadRow> => found(await transaction.lead.findUnique({ where: { id } }));
    const { conversationId } = await read();
    // What it waits with can change until its conversation is locked.
    if (conversationId) await lockForStaff(transaction, conversationId);
    if (handled) await endLeadWait(transaction, id);
    else await transaction.lead.updateMany({ where: { id }, data: { handledAt: null } });
    return toLead(await read());
  });
}
