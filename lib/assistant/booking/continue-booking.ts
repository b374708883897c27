import "server-only";
import { foldText } from "@/lib/search/fold-text";
import type { Outcome } from "@/lib/turns/record-reply";
import type { Turn } from "../turn/run-turn";
import { answerPending, type PickWords } from "./answer-pending";
import { changeBooking } from "./change-booking";
import { dialogueOf, exchangesOf } from "./dialogue";
import { takeUpOffer } from "./take-up-offer";

const MAY_HOLD_CONTACT = /@|\d(?:\D{0,2}\d){6}|微信|we ?chat|weixin|\b[wv]x\b/;

/** Runs before the readers. Null, with no query made, for a message that has nothing to do with a booking. */
export async function continueBooking(turn: Turn, pickWords: PickWords): Promise<Outcome | null> {
  const { settings, history, message } = turn.question;
  if (!settings.bookingEnabled) return null;
  const dialogue = dialogueOf(turn.question);
  if (dialogue.isOpen) return answerPending(dialogue, turn, pickWords);

  const last = exchangesOf(history).findLast(({ reply }) => reply.kind !== "smalltalk")?.reply;
  const change = await changeBooking(last?.kind === "receipt", turn);
  if (change) return change;
  const mayTakeOffer =
    MAY_HOLD_CONTACT.test(foldText(message)) || last?.kind === "handoff" || last?.kind === "receipt" || last?.also;
  return mayTakeOffer ? takeUpOffer(dialogue, turn) : null;
}
