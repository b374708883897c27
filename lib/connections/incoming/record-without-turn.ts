import "server-only";
import { notice } from "@/lib/bookings/booking-replies";
import type { Door } from "@/lib/contracts/doors";
import { localeOf } from "@/lib/contracts/locale";
import type { TemplateKey } from "@/lib/contracts/templates/reply-templates";
import { appendReply } from "@/lib/conversations/append-reply";
import { dropPendingTurns } from "@/lib/conversations/cancel-turn";
import { lockConversation } from "@/lib/conversations/lock-conversation";
import { markWaiting, recordHandoff } from "@/lib/conversations/pass-to-staff";
import { db, type Transaction } from "@/lib/db/database";
import type { Visitor } from "@/lib/db/generated/client";
import { transactionTime } from "@/lib/db/transaction-time";
import { endChatWaits } from "@/lib/desk/end-wait";
import { say } from "@/lib/i18n/say";
import { getSettings } from "@/lib/settings/get-settings";
import { currentConversation } from "./current-conversation";

export type Message = { id: string; visitor: Visitor; door: Door; text: string };

/** Why the assistant does not read it: staff wrote it or have the chat, in the service's own app, or else what it says instead. */
type Reason = { staff: string } | "held-outside" | "doorTooFast" | "doorTooLong" | "handoffUnfinished";

/** Puts a message in its conversation, once, where staff can read it. */
export function recordWithoutTurn({ id, visitor, door, text }: Message, reason: Reason): Promise<void> {
  return db().$transaction(async (transaction) => {
    const clientKey = `${visitor.id}:${id}`;
    const isRecorded = await transaction.message.count({ where: { clientKey } });
    if (isRecorded && reason !== "handoffUnfinished") return;
    const start = {
      visitorId: visitor.id,
      door,
      locale: localeOf(visitor.locale),
      opening: [...text].slice(0, 200).join(""),
    };
    const conversationId =
      (await currentConversation(transaction, visitor.id)) ??
      (await transaction.conversation.create({ data: start })).id;
    const conversation = await lockConversation(transaction, visitor.id, conversationId);
    const createdAt = await transactionTime(transaction);
    const writer =
      typeof reason === "object"
        ? ({ role: "staff", authorName: reason.staff } as const)
        : ({ role: "visitor", dropped: true } as const);
    const data = { conversationId, text, clientKey, createdAt, ...writer };
    await transaction.message.createMany({ data, skipDuplicates: true });
    await transaction.conversation.update({ where: { id: conversationId }, data: { lastMessageAt: createdAt } });

    if (reason === "held-outside") return;
    if (typeof reason === "object") {
      await dropPendingTurns(transaction, conversation);
      await endChatWaits(transaction, conversationId);
      return;
    }
    if (conversation.withStaff) return markWaiting(transaction, conversationId);
    if (reason === "handoffUnfinished") {
      await recordHandoff(transaction, visitor, conversation, { reason: "error", text, newContact: false });
    }
    await tellOnce(transaction, conversation, reason);
  });
}

/** A flood gets one notice, and not one for each message. */
async function tellOnce(
  transaction: Transaction,
  { id: conversationId, locale }: Awaited<ReturnType<typeof lockConversation>>,
  template: TemplateKey,
): Promise<void> {
  const text = say(await getSettings(transaction), locale, template);
  const last = await transaction.message.findFirst({
    where: { conversationId, role: "assistant" },
    orderBy: { position: "desc" },
  });
  if (last?.text !== text) await appendReply(transaction, conversationId, notice(text));
}
