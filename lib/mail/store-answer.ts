import "server-only";
import type { Attach } from "@/lib/attachments/attach-files";
import { dropPendingTurns } from "@/lib/conversations/cancel-turn";
import { lockConversation } from "@/lib/conversations/lock-conversation";
import { passToStaff } from "@/lib/conversations/pass-to-staff";
import { db } from "@/lib/db/database";
import { newId } from "@/lib/db/new-id";
import { answerKeyStart, type SentMail } from "./sent-mail";

/**
 * Stores what the reader of a mail wrote back, once for each `key`. It goes to staff and never to the assistant,
 * which knows the earlier messages and the visitor's details. Nor is it read for a contact: a signature holds many.
 */
export async function storeAnswer(mail: SentMail, key: string, text: string, attach?: Attach): Promise<void> {
  const { conversationId, address } = mail;
  const message = { id: newId(), conversationId, text, clientKey: answerKeyStart(mail) + key };
  await db().$transaction(async (transaction) => {
    const where = { id: conversationId };
    const owner = await transaction.conversation.findUnique({ where, select: { visitor: true } });
    if (!owner) return;
    const conversation = await lockConversation(transaction, owner.visitor.id, conversationId);
    const stored = await transaction.message.createMany({
      data: { ...message, role: "visitor", dropped: true },
      skipDuplicates: true,
    });
    if (stored.count === 0) return;
    await attach?.(transaction, message.id);
    if (!conversation.withStaff) {
      await dropPendingTurns(transaction, conversation);
      const lastReply = await transaction.message.findFirst({
        where: { conversationId, role: "staff" },
        orderBy: { position: "desc" },
      });
      const now = new Date();
      const data = { takenOverAt: now, staffActiveAt: now, takenOverBy: lastReply?.authorName };
      await transaction.conversation.update({ where, data });
    }
    await passToStaff(transaction, { name: owner.visitor.name, contact: address }, conversation, message);
  });
}
