import "server-only";
import { notice } from "@/lib/bookings/booking-replies";
import { rememberContact } from "@/lib/contacts/remember-contact";
import type { ReplyContent } from "@/lib/contracts/chat";
import type { Outcome } from "@/lib/conversations/record-reply";
import { db } from "@/lib/db/database";
import { type NewLead, storeLead } from "@/lib/leads/store-lead";
import { say } from "../templates";
import type { BookingTurn } from "./booking-turn";

type Left = Pick<NewLead, "name" | "contact" | "message" | "bookingId"> & { newContact?: string };

/** Stores a lead with the reply that says so. A test chat stores none, and says that instead. */
export async function leaveMessage(
  { newContact, ...left }: Left,
  reply: ReplyContent,
  booking: BookingTurn,
): Promise<Outcome> {
  const { question, visitor, turn } = booking;
  const conversationId = question.conversation.id;
  if (await db().conversation.count({ where: { id: conversationId, playground: true } })) {
    turn.trace({ type: "booking", action: "not sent" });
    const text = say(question.settings, question.locale, "playgroundNotSent");
    if (!reply.asking) return { reply: notice(text) };
    return { reply: { ...reply, text: `${text}\n\n${say(question.settings, question.locale, "bookingAskTime")}` } };
  }
  turn.trace({ type: "booking", action: left.bookingId ? "change passed on" : "message passed on" });
  return {
    reply,
    async write(transaction) {
      await storeLead(transaction, { ...left, visitorId: visitor.id, conversationId });
      if (newContact) await rememberContact(transaction, visitor.id, newContact);
    },
  };
}
