import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import { ApiError, found } from "@/lib/contracts/api-error";
import { dropPendingTurns } from "@/lib/conversations/cancel-turn";
import { lockConversation, type LockedConversation } from "@/lib/conversations/lock-conversation";
import { noteContact } from "@/lib/conversations/note-contact";
import { passToStaff } from "@/lib/conversations/pass-to-staff";
import { db, type Transaction } from "@/lib/db/database";
import { newId } from "@/lib/db/new-id";
import type { Incoming } from "./begin-turn";
import { LEASE_END } from "./lease";

/** What a message means for the turn that it arrives in. */
export type Interruption = { cancels: boolean; wholeTextWith(running: string): string | null };

export type Admitted = { conversationId: string; messageId: string; cancelledTurn?: boolean };

const QUEUE_LENGTH = 5;

/** For a message that cannot start its turn at once: a repeat, or one sent during another turn or a takeover. */
export function admitMessage(
  visitor: Visitor,
  conversationId: string | undefined,
  incoming: Incoming,
  interruption: Interruption,
): Promise<Admitted> {
  return db().$transaction(async (transaction) => {
    const conversation = conversationId ? await lockConversation(transaction, visitor.id, conversationId) : null;
    const repeated = await findRepeated(transaction, incoming);
    if (repeated) return repeated;

    const locked = found(conversation);
    const message = { id: newId(), conversationId: locked.id, text: incoming.text, clientKey: incoming.clientKey };
    const admitted = { conversationId: locked.id, messageId: message.id };
    if (locked.withStaff) {
      await transaction.message.createMany({ data: { ...message, role: "visitor", dropped: true } });
      await passToStaff(transaction, await noteContact(transaction, visitor, locked, message.text), locked, message);
      return admitted;
    }

    const wholeText = interruption.cancels ? null : await completedText(transaction, locked, interruption);
    const dropped = (interruption.cancels || wholeText !== null) && (await dropPendingTurns(transaction, locked));
    await transaction.message.createMany({ data: { ...message, role: "visitor", wholeText } });
    await enqueue(transaction, locked.id, [...(dropped ? [] : locked.queue), message.id]);
    return { ...admitted, cancelledTurn: dropped && interruption.cancels };
  });
}

async function findRepeated(transaction: Transaction, { clientKey }: Incoming): Promise<Admitted | null> {
  if (!clientKey) return null;
  const stored = await transaction.message.findUnique({
    where: { clientKey },
    select: { id: true, conversationId: true },
  });
  return stored && { conversationId: stored.conversationId, messageId: stored.id };
}

/** Only the latest message can be completed: with a queue, that is not the one being answered. */
async function completedText(
  transaction: Transaction,
  { answeringId, queue }: LockedConversation,
  interruption: Interruption,
): Promise<string | null> {
  if (!answeringId || queue.length > 0) return null;
  const running = await transaction.message.findUniqueOrThrow({
    where: { id: answeringId },
    select: { text: true, wholeText: true },
  });
  return interruption.wholeTextWith(running.wholeText ?? running.text);
}

/** With no turn running, the lease is kept for the head of the queue. */
async function enqueue(transaction: Transaction, conversationId: string, queue: string[]): Promise<void> {
  if (queue.length > QUEUE_LENGTH) {
    throw new ApiError("rate_limited", {
      retryAfterSeconds: 3,
      message: {
        en: "Your earlier messages are still being answered. Send this one again in a moment.",
        zh: "前面的消息还在处理，请稍后再发这一条。",
      },
    });
  }
  await transaction.$executeRaw`
    UPDATE "Conversation" SET queue = ${queue}::text[], "lastMessageAt" = now(),
      "answeringId" = CASE WHEN "leaseUntil" > now() THEN "answeringId" END,
      "leaseUntil" = CASE WHEN "leaseUntil" > now() THEN "leaseUntil" ELSE ${LEASE_END} END
    WHERE id = ${conversationId}`;
}
