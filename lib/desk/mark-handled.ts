import "server-only";
import { z } from "zod";
import type { Handling, HandlingRequest } from "@/lib/contracts/handling";
import { db, type Transaction } from "@/lib/db/database";
import { findEarlier, type RequestMark } from "@/lib/http/idempotency";
import { endChatWaits, endedPart, endLeadWait } from "./end-wait";
import { lockAllForStaff } from "./lock-for-staff";

/** What a `Handling` row holds. */
export const endedWaits = z.array(z.object({ conversationId: z.string().nullable(), parts: z.array(endedPart) }));
type EndedWaits = z.output<typeof endedWaits>;

export async function markHandled(conversationId: string): Promise<void> {
  await db().$transaction((transaction) => endChatWaits(transaction, conversationId));
}

/** All or none, and in a way that can be undone. What was erased or dealt with in the meantime is passed over. */
export function markAllHandled(request: HandlingRequest, mark?: RequestMark): Promise<Handling> {
  return db().$transaction(async (transaction) => {
    const earlier = await findEarlier(transaction, mark, (where) => transaction.handling.findUnique({ where }));
    const { id, ended } =
      earlier ??
      (await transaction.handling.create({ data: { ended: await endWaits(transaction, request), ...mark } }));
    return { id, count: endedWaits.parse(ended).length };
  });
}

async function endWaits(transaction: Transaction, { conversationIds, leadIds }: HandlingRequest): Promise<EndedWaits> {
  const leads = await transaction.lead.findMany({
    where: { id: { in: leadIds } },
    select: { id: true, conversationId: true },
  });
  await lockAllForStaff(transaction, [...conversationIds, ...leads.flatMap((lead) => lead.conversationId ?? [])]);
  const chats = await transaction.conversation.findMany({
    where: { id: { in: conversationIds } },
    select: { id: true },
  });
  const ended: EndedWaits = [];
  for (const { id } of chats) ended.push({ conversationId: id, parts: await endChatWaits(transaction, id) });
  for (const { id, conversationId } of leads) ended.push({ conversationId, parts: await endLeadWait(transaction, id) });
  return ended.filter(({ parts }) => parts.length > 0);
}
