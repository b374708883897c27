import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import { notice } from "@/lib/bookings/booking-replies";
import type { Outcome } from "@/lib/conversations/record-reply";
import { foldText } from "@/lib/search/fold-text";
import type { BookingWords, Question, TurnControl } from "../reader";
import { say } from "../templates";
import { episodeOf } from "./episode";
import { gatherDetails } from "./gather-details";
import { nextStep } from "./next-step";
import { refusesContact } from "./phrases";

/** A reader took the message for a request to be contacted. The details still come from the visitor's own words. */
export async function startBooking(
  words: BookingWords,
  question: Question,
  visitor: Visitor,
  timeZone: string,
  turn: TurnControl,
): Promise<Outcome> {
  const booking = { question, visitor, timeZone, turn, now: new Date() };
  const episode = episodeOf(question.history);
  const details = gatherDetails(episode, words, booking);
  const { asks, remark, isQuestion, contacts } = details.said;
  if (!asks && refusesContact(foldText(question.message))) {
    turn.trace({ type: "booking", action: "not sent" });
    return { reply: notice(say(question.settings, question.locale, "bookingNoCall"), { offers: ["message"] }) };
  }
  // A reader's word is not enough for a draft: without the visitor's own request, they are asked for a time first.
  const hasAsked = asks || (!remark && (contacts.length > 0 || !isQuestion));
  return nextStep(hasAsked ? details : { ...details, wish: undefined }, episode, booking);
}
