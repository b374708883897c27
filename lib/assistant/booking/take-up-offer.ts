import "server-only";
import { givenContact } from "@/lib/contacts/given-contact";
import type { ReplyContent } from "@/lib/contracts/chat";
import { paragraphs } from "@/lib/i18n/say";
import type { Outcome } from "@/lib/turns/record-reply";
import type { Turn } from "../turn/run-turn";
import { type Dialogue, exchangesOf, isUnanswered } from "./dialogue";
import { type Details, gatherDetails } from "./gather-details";
import { defaultTopic } from "./given-earlier";
import { leaveMessage } from "./leave-message";
import { nextStep } from "./next-step";
import { callBackChoice } from "./reminder";

const RECENT_EXCHANGES = 2;

/** Details typed with no booking under way: in answer to a handoff or a stop, or with nothing else beside them. */
export function takeUpOffer(dialogue: Dialogue, turn: Turn): Outcome | null {
  const recent = exchangesOf(turn.question.history)
    .slice(-RECENT_EXCHANGES)
    .map(({ reply }) => reply);
  const offer = recent.findLast((reply) => isUnanswered(reply) || reply.kind === "receipt");
  const details = gatherDetails(dialogue, {}, turn);
  const { said, contact } = details;
  const onlyDetails = !said.remark && (said.asks || !said.isQuestion || Boolean(contact));

  if (!contact) {
    const offersCall =
      offer !== undefined && (isHandoff(offer) || (offer.kind === "receipt" && Boolean(offer.choices)));
    const takesIt = said.time ? offersCall : Boolean(said.unreadable) && offer !== undefined && isUnanswered(offer);
    return takesIt && onlyDetails ? nextStep(details, dialogue, turn) : null;
  }
  const wantsCall = onlyDetails || (said.asks && !said.isQuestion);
  if (offer && isUnanswered(offer) && !(wantsCall && said.time && !said.time.unclear)) {
    const isTheirs = !said.remark || said.asks || givenContact(turn.question.message, turn.question);
    return isTheirs ? passOnContact(contact, details, dialogue, isHandoff(offer) || said.asks, turn) : null;
  }
  return wantsCall ? nextStep(details, dialogue, turn) : null;
}

/** The contact reaches the owner now, with the question, whether or not the visitor goes on to name a time. */
function passOnContact(contact: string, details: Details, dialogue: Dialogue, asksTime: boolean, turn: Turn): Outcome {
  const { question, visitor } = turn;
  const { said } = details;
  const message = paragraphs(defaultTopic(dialogue), (said.remark || said.topic) && question.message);
  const lead = { name: details.name ?? visitor.name, contact, message: message || question.message, bookingId: null };
  const receipt = turn.say("leadReceipt", { contact });
  const asked = asksTime ? nextStep({ ...details, wish: undefined }, { ...dialogue, contact }, turn) : null;
  const reply: ReplyContent = asked
    ? { ...asked.reply, text: `${receipt}\n\n${asked.reply.text}` }
    : { kind: "receipt", text: receipt, citations: [], choices: [callBackChoice(turn)] };
  return { ...leaveMessage(lead, reply, turn), dialogue: asked?.dialogue };
}

function isHandoff({ kind, also }: ReplyContent): boolean {
  return kind === "handoff" || also === "handoff";
}
