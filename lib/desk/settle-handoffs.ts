import "server-only";
import type { Transaction } from "@/lib/db/database";
import { lockForStaff } from "./lock-for-staff";

/** A person has dealt with the conversation. With `before`, what the visitor raised later stays waiting. */
export async function settleHandoffs(transaction: Transaction, conversationId: string, before?: Date): Promise<void> {
  const conversation = await lockForStaff(transaction, conversationId);
  if (!conversation) return;
  const open = { conversationId, handledAt: null };
  await transaction.handoff.updateMany({
    where: { ...open, createdAt: { lte: before } },
    data: { handledAt: new Date() },
  });
  if (!conversation.waitingSince || (before && conversation.waitingSince > before)) return;
  const next = await transaction.handoff.findFirst({ where: open, orderBy: { createdAt: "asc" } });
  await transaction.conversation.update({
    where: { id: conversationId },
    data: { waitingSince: next?.createdAt ?? null },
  });
}
