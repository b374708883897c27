import "server-only";
import { notice } from "@/lib/bookings/booking-replies";
import { foldText } from "@/lib/search/fold-text";
import type { Outcome } from "@/lib/turns/record-reply";
import type { BookingWords } from "../reader";
import type { Turn } from "../turn/run-turn";
import { dialogueOf } from "./dialogue";
import { gatherDetails } from "./gather-details";
import { nextStep } from "./next-step";
import { refusesContact } from "./phrases";

/** A reader took the message for a request to be contacted. The details still come from the visitor's own words. */
export function startBooking(words: BookingWords, turn: Turn): Outcome {
  const { question } = turn;
  const dialogue = dialogueOf(question);
  const details = gatherDetails(dialogue, words, turn);
  const { asks, remark, isQuestion, contacts } = details.said;
  if (!asks && !dialogue.isOpen && refusesContact(foldText(question.message))) {
    turn.trace({ type: "booking", action: "not sent" });
    return { reply: notice(turn.say("bookingNoCall"), { offers: ["message"] }) };
  }
  // A reader's word is not enough for a draft: without the visitor's own request, they are asked for a time first.
  const hasAsked = dialogue.isOpen || asks || (!remark && (contacts.length > 0 || !isQuestion));
  return nextStep(hasAsked ? details : { ...details, wish: undefined }, dialogue, turn);
}
