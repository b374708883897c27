import "server-only";
import { db, type Transaction } from "@/lib/db/database";
import { lockConversation, type LockedConversation } from "./lock-conversation";

export async function cancelTurn(visitorId: string, conversationId: string): Promise<void> {
  await db().$transaction(async (transaction) => {
    await dropPendingTurns(transaction, await lockConversation(transaction, visitorId, conversationId));
  });
}

/** Neither the running turn nor those in the queue will reply. False when there were none. */
export async function dropPendingTurns(
  transaction: Transaction,
  { id, answeringId, queue }: LockedConversation,
): Promise<boolean> {
  const pending = answeringId ? [answeringId, ...queue] : queue;
  if (pending.length === 0) return false;
  await transaction.message.updateMany({ where: { id: { in: pending } }, data: { dropped: true } });
  await transaction.conversation.updateMany({
    where: { id },
    data: { turn: { increment: 1 }, leaseUntil: null, answeringId: null, queue: [] },
  });
  return true;
}
