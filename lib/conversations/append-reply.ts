import "server-only";
import type { Reply, ReplyContent } from "@/lib/contracts/chat";
import type { Transaction } from "@/lib/db/database";
import { queueForDoor } from "@/lib/outbox/queue-for-door";

/** For a receipt that a card or form causes outside any turn. Call it in the transaction that stores the row. */
export async function appendReply(
  transaction: Transaction,
  conversationId: string,
  content: ReplyContent,
): Promise<Reply> {
  const { kind, text, ...detail } = content;
  const { id, createdAt } = await transaction.message.create({
    data: {
      conversationId,
      role: "assistant",
      kind,
      text,
      detail,
      trace: { create: { reader: "rules", ms: 0, steps: [{ type: "decision", kind }] } },
    },
    select: { id: true, createdAt: true },
  });
  await transaction.conversation.updateMany({ where: { id: conversationId }, data: { lastMessageAt: createdAt } });
  await queueForDoor(transaction, conversationId, id);
  return { id, ...content, createdAt: createdAt.toISOString() };
}
