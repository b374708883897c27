import "server-only";
import { z } from "zod";
import type { Attach } from "@/lib/attachments/attach-files";
import { found } from "@/lib/contracts/api-error";
import type { ChatMessage } from "@/lib/contracts/chat";
import type { Staff } from "@/lib/contracts/staff";
import { dropPendingTurns } from "@/lib/conversations/cancel-turn";
import { lockConversation } from "@/lib/conversations/lock-conversation";
import { toChatMessage } from "@/lib/conversations/to-chat-message";
import { db } from "@/lib/db/database";
import { queryRow } from "@/lib/db/query-rows";
import { findEarlier, type RequestMark } from "@/lib/http/idempotency";
import { queueForMail } from "@/lib/mail/sending/queue-for-mail";
import { queueForDoor } from "@/lib/outbox/queue-for-door";
import { assignIfFree } from "./assign";
import { endChatWaits } from "./end-wait";

/** Takes the conversation over. Whatever the assistant was about to say is dropped. */
export async function replyAsStaff(
  id: string,
  staff: Staff,
  text: string,
  mark?: RequestMark,
  attach?: Attach,
): Promise<ChatMessage> {
  const { visitorId } = found(await db().conversation.findUnique({ where: { id }, select: { visitorId: true } }));
  return db().$transaction(async (transaction) => {
    const earlier = await findEarlier(transaction, mark, (where) =>
      transaction.message.findFirst({ where: { ...where, conversationId: id } }),
    );
    if (earlier) return toChatMessage(earlier);
    const conversation = await lockConversation(transaction, visitorId, id);
    await dropPendingTurns(transaction, conversation);
    // The database's clock, as for the other messages, so that instances whose clocks differ keep one order.
    const { now } = await queryRow(transaction, z.object({ now: z.date() }))`
      SELECT clock_timestamp()::timestamptz(3) AS now`;
    await transaction.conversation.update({
      where: { id },
      data: {
        turn: { increment: 1 },
        leaseUntil: null,
        takenOverAt: conversation.withStaff ? undefined : now,
        takenOverBy: staff.name,
        staffActiveAt: now,
        lastMessageAt: now,
      },
    });
    await endChatWaits(transaction, id);
    await assignIfFree(transaction, id, staff.userId);
    const data = { conversationId: id, role: "staff", text, authorName: staff.name, createdAt: now } as const;
    const message = await transaction.message.create({ data: { ...data, ...mark } });
    if (!(await queueForDoor(transaction, id, message.id))) await queueForMail(transaction, id, message.id);
    return toChatMessage((await attach?.(transaction, message.id)) ?? message);
  });
}
