import "server-only";
import { notice, receiptReply, toDraftCard } from "@/lib/bookings/booking-replies";
import { checkWindow } from "@/lib/bookings/check-window";
import { submitBooking } from "@/lib/bookings/submit-booking";
import { stateOf } from "@/lib/conversations/draft-states";
import { db } from "@/lib/db/database";
import type { Outcome } from "@/lib/turns/record-reply";
import { showDraftAgain } from "../booking/show-draft-again";
import type { Turn } from "../turn/run-turn";
import { readConfirmationCode } from "./closed-sets";

/** A code counts only in the conversation that showed it. The booking is stored with the receipt, or neither is. */
export async function confirmByCode(turn: Turn): Promise<Outcome | null> {
  const { question, visitor } = turn;
  const { message, settings, locale, conversation } = question;
  const code = readConfirmationCode(message);
  if (!code) return null;
  turn.trace({ type: "rule", rule: "confirmation" });
  const now = new Date();
  const draft = await db().draft.findFirst({
    where: { code, conversationId: conversation.id, visitorId: visitor.id },
    orderBy: { createdAt: "desc" },
  });
  const refuse = (key: "bookingUnknownCode" | "bookingClosed" | "playgroundNotSent"): Outcome => {
    turn.trace({ type: "booking", action: "not sent" });
    return { reply: notice(turn.say(key)) };
  };
  if (!draft) return refuse("bookingUnknownCode");
  if (!draft.usedAt && !settings.bookingEnabled) return refuse("bookingClosed");
  if (stateOf(draft, now) !== "pending" || checkWindow(draft, settings, now)) {
    return showDraftAgain(draft, { ...turn, timeZone: draft.timeZone });
  }
  if (turn.playground) return refuse("playgroundNotSent");

  turn.trace({ type: "booking", action: "confirmed" });
  const { name, contact, topic, startsAt, endsAt, timeZone } = toDraftCard(draft);
  const request = { draftId: draft.id, name, contact, topic, startsAt, endsAt, timeZone };
  return {
    reply: receiptReply(draft, settings, locale),
    write: async (transaction) => void (await submitBooking(transaction, request, { visitor, settings, locale, now })),
  };
}
