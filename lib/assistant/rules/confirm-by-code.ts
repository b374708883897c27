import "server-only";
import { showDraftAgain } from "../booking/show-draft-again";
import type { Turn } from "../turn/run-turn";
import type { Outcome } from "@/lib/turns/record-reply";
import { db } from "@/lib/db/database";
import { foldText } from "@/lib/search/fold-text";
import { notice, receiptReply, toCard } from "@/lib/bookings/booking-replies";
import { checkWindow } from "@/lib/bookings/check-window";
import { stateOf } from "@/lib/conversations/draft-states";
import { submitBooking } from "@/lib/bookings/submit-booking";

const CONFIRMATION =
  /^(?:yes|ok|okay|please|i|好的?|我)*(?:confirm(?:ed)?|确认|确定)(?:code|码)?(\d{4})(?:please|thanks|thankyou|谢谢)?$/;

/** The code of "confirm 4821" or "确认 4821", when that is the whole message. */
export function readConfirmationCode(message: string): string | null {
  if (message.length > 60) return null;
  return CONFIRMATION.exec(foldText(message).replace(/[^\p{L}\p{N}?]/gu, ""))?.[1] ?? null;
}

/** A code counts only in the conversation that showed it. The booking is stored with the receipt, or neither is. */
export async function confirmByCode(code: string, turn: Turn): Promise<Outcome> {
  const { question, visitor } = turn;
  const { settings, locale, conversation } = question;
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
  const { name, contact, topic, startsAt, endsAt, timeZone } = toCard(draft);
  const request = { draftId: draft.id, name, contact, topic, startsAt, endsAt, timeZone };
  return {
    reply: receiptReply(draft, settings, locale),
    write: async (transaction) => void (await submitBooking(transaction, request, { visitor, settings, locale, now })),
  };
}
