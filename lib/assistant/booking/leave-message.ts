import "server-only";
import { notice } from "@/lib/bookings/booking-replies";
import { rememberContact } from "@/lib/contacts/remember-contact";
import type { ReplyContent } from "@/lib/contracts/chat";
import { type NewLead, storeLead } from "@/lib/leads/store-lead";
import type { Outcome } from "@/lib/turns/record-reply";
import type { Turn } from "../turn/run-turn";

type LeftMessage = Pick<NewLead, "name" | "contact" | "message" | "bookingId"> & { newContact?: string };

/** Stores a lead with the reply that says so. A test chat stores none, and says that instead. */
export function leaveMessage({ newContact, ...left }: LeftMessage, reply: ReplyContent, turn: Turn): Outcome {
  const { question, visitor } = turn;
  if (turn.playground) {
    turn.trace({ type: "booking", action: "not sent" });
    const text = turn.say("playgroundNotSent");
    if (!reply.asking) return { reply: notice(text) };
    return { reply: { ...reply, text: `${text}\n\n${turn.say("bookingAskTime")}` } };
  }
  turn.trace({ type: "booking", action: left.bookingId ? "change passed on" : "message passed on" });
  return {
    reply,
    async write(transaction) {
      await storeLead(transaction, { ...left, visitorId: visitor.id, conversationId: question.conversation.id });
      if (newContact) await rememberContact(transaction, visitor.id, newContact);
    },
  };
}
