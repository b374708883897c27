import "server-only";
import type { ReplyContent } from "@/lib/contracts/chat";
import type { Outcome } from "@/lib/conversations/record-reply";
import { say } from "../templates";
import type { BookingTurn } from "./booking-turn";
import { defaultTopic } from "./default-topic";
import { type Episode, exchangesOf, isUnanswered } from "./episode";
import { type Details, gatherDetails } from "./gather-details";
import { leaveMessage } from "./leave-message";
import { nextStep } from "./next-step";
import { speaksOfSelf } from "./phrases";
import { callBackChoice } from "./reminder";

const RECENT_EXCHANGES = 2;

/** Details typed with no booking under way: in answer to a handoff or a stop, or with nothing else beside them. */
export async function takeUpOffer(episode: Episode, booking: BookingTurn): Promise<Outcome | null> {
  const recent = exchangesOf(booking.question.history)
    .slice(-RECENT_EXCHANGES)
    .map(({ reply }) => reply);
  const offer = recent.findLast((reply) => isUnanswered(reply) || reply.kind === "receipt");
  const details = gatherDetails(episode, {}, booking);
  const { said, contact } = details;
  const onlyDetails = !said.remark && (said.asks || !said.isQuestion || Boolean(contact));

  if (!contact) {
    const offersCall =
      offer !== undefined && (isHandoff(offer) || (offer.kind === "receipt" && Boolean(offer.choices)));
    const takesIt = said.time ? offersCall : Boolean(said.unreadable) && offer !== undefined && isUnanswered(offer);
    return takesIt && onlyDetails ? nextStep(details, episode, booking) : null;
  }
  const wantsCall = onlyDetails || (said.asks && !said.isQuestion);
  if (offer && isUnanswered(offer) && !(wantsCall && said.time)) {
    const isTheirs = !said.isQuestion || !said.remark || speaksOfSelf(booking.question.message);
    return isTheirs
      ? passOnContact(contact, details, { episode, asksTime: isHandoff(offer) || said.asks }, booking)
      : null;
  }
  return wantsCall ? nextStep(details, episode, booking) : null;
}

/** The contact reaches the owner now, with the question, whether or not the visitor goes on to name a time. */
function passOnContact(
  contact: string,
  details: Details,
  { episode, asksTime }: { episode: Episode; asksTime: boolean },
  booking: BookingTurn,
): Promise<Outcome> {
  const { question, visitor } = booking;
  const { said } = details;
  const message = [defaultTopic(episode), (said.remark || said.topic) && question.message].filter(Boolean).join("\n\n");
  const lead = { name: details.name ?? visitor.name, contact, message: message || question.message, bookingId: null };
  const receipt = say(question.settings, question.locale, "leadReceipt", { contact });
  const asked = asksTime ? nextStep({ ...details, wish: undefined }, episode, booking).reply : null;
  const reply: ReplyContent = asked
    ? { ...asked, text: `${receipt}\n\n${asked.text}` }
    : { kind: "receipt", text: receipt, citations: [], choices: [callBackChoice(question)] };
  return leaveMessage(lead, reply, booking);
}

function isHandoff({ kind, also }: ReplyContent): boolean {
  return kind === "handoff" || also === "handoff";
}
