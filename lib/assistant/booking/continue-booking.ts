import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import type { Outcome } from "@/lib/conversations/record-reply";
import { foldText } from "@/lib/search/fold-text";
import type { Question, TurnControl } from "../reader";
import { answerPending } from "./answer-pending";
import type { BookingTurn } from "./booking-turn";
import { changeBooking, wishesChange } from "./change-booking";
import { episodeOf, exchangesOf } from "./episode";
import { contextOf } from "./gather-details";
import { readSaid } from "./read-said";
import { dropsBooking } from "./short-answers";
import { takeUpOffer } from "./take-up-offer";

const MAY_HOLD_CONTACT = /@|\d(?:\D{0,2}\d){6}|微信|we ?chat|weixin|\b[wv]x\b/;

/** Runs before the readers. Null, with no query made, for a message that has nothing to do with a booking. */
export async function continueBooking(
  question: Question,
  visitor: Visitor,
  timeZone: string,
  turn: TurnControl,
): Promise<Outcome | null> {
  if (!question.settings.bookingEnabled) return null;
  const booking = { question, visitor, timeZone, turn, now: new Date() };
  const episode = episodeOf(question.history);
  if (episode.isOpen) return answerPending(episode, booking);

  const folded = foldText(question.message);
  const last = exchangesOf(question.history).findLast(({ reply }) => reply.kind !== "smalltalk")?.reply;
  const isNamed = wishesChange(folded);
  const change = isNamed || last?.kind === "receipt" ? await changeIfWished(isNamed, booking) : null;
  if (change) return change;
  const mayTakeOffer =
    MAY_HOLD_CONTACT.test(folded) || last?.kind === "handoff" || last?.kind === "receipt" || last?.also;
  return mayTakeOffer ? takeUpOffer(episode, booking) : null;
}

/** Just after a receipt, "no, Thursday" or "cancel" is about the booking. "Call me on Friday too" asks for another. */
async function changeIfWished(isNamed: boolean, booking: BookingTurn): Promise<Outcome | null> {
  const { message } = booking.question;
  const said = readSaid(message, contextOf(booking));
  const [newContact] = said.contacts;
  const givesDetail = Boolean(said.time ?? newContact) || said.rulesOutTime;
  const isImplied = givesDetail
    ? said.corrects || !(said.asks || said.remark || said.topic)
    : dropsBooking(message) && /cancel|取消|撤/i.test(message);
  return isNamed || isImplied ? changeBooking({ isNamed, newContact }, booking) : null;
}
