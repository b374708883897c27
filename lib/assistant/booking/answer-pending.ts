import "server-only";
import { notice } from "@/lib/bookings/booking-replies";
import { voidDraftsOf } from "@/lib/bookings/void-draft";
import { db } from "@/lib/db/database";
import { foldText } from "@/lib/search/fold-text";
import type { Outcome } from "@/lib/turns/record-reply";
import type { BookingWords } from "../reader";
import { closedSetOf } from "../rules/closed-sets";
import type { Turn } from "../turn/run-turn";
import { type Dialogue, exchangesOf, isUnanswered } from "./dialogue";
import { gatherDetails } from "./gather-details";
import { nextStep } from "./next-step";
import { isShort, refusesContact } from "./phrases";
import type { Said } from "./read-said";
import { dropsBooking, readShortAnswer } from "./short-answers";
import { showDraftAgain } from "./show-draft-again";
import { takeUpOffer } from "./take-up-offer";

/** Asks the model, if there is one, which words give or correct a detail. */
export type PickWords = () => Promise<BookingWords>;

const NAMES_THE_TOPIC = /^\W*(?:it'?s |it is )?(?:about|regarding)\b|\b(?:topic|subject)\b|^\W*是?关于|主题|事由/;

/** The next step of the booking under way, or null when the message is about something else. */
export async function answerPending(dialogue: Dialogue, turn: Turn, pickWords: PickWords): Promise<Outcome | null> {
  const { message, history, conversation } = turn.question;
  const { asked, asides, draftId, questions } = dialogue;
  if (dropsBooking(message)) {
    turn.trace({ type: "booking", action: "abandoned" });
    const reply = notice(turn.say("bookingAbandoned"));
    return { reply, dialogue: null, write: (transaction) => voidDraftsOf(transaction, conversation.id) };
  }
  const [short, set, folded] = [readShortAnswer(message), closedSetOf(message), foldText(message)];
  const last = exchangesOf(history).at(-1)?.reply;
  // After a reply on something else, "thanks" and "yes" are about that reply.
  if (short !== "resume" && short && asides > 0 && (asked || last?.offers || /thank|谢/.test(folded))) return null;
  if (set === "message") return null;

  const details = gatherDetails(dialogue, {}, turn);
  const { said } = details;
  if (last && isUnanswered(last) && said.contacts[0] && !details.wish && !draftId) return takeUpOffer(dialogue, turn);
  if (givesDetail(said, dialogue, folded)) {
    const isPartial = asked !== "topic" && (said.remark || said.time?.unclear);
    return nextStep(isPartial ? gatherDetails(dialogue, await pickWords(), turn) : details, dialogue, turn);
  }
  // "Don't call my office" leaves the request as it is, and "Sarah" is a failed answer to "How can we reach you?"
  const isFailed = asked && asides === 0 && !set && !said.isQuestion && isShort(folded);
  if (!short && !isFailed && (said.isQuestion || !refusesContact(folded))) return null;
  if (!draftId || asked)
    return nextStep(details, { ...dialogue, questions: questions - Number(short === "resume") }, turn);
  const draft = await db().draft.findUnique({ where: { id: draftId } });
  return draft && showDraftAgain(draft, turn);
}

function givesDetail(said: Said, { asked, asides }: Dialogue, folded: string): boolean {
  const expected = asides === 0 ? asked : undefined;
  // "Thursday at 3, and do you ship abroad?" goes on with the booking; "are you open on Thursday?" does not.
  const isAside = said.isQuestion && !said.asks && !said.corrects && (asides > 0 || Boolean(said.remark));
  if (said.contacts.length > 0) return !isAside || !said.remark || expected === "contact";
  if (said.unreadable) return expected === "contact" || !said.remark;
  if (said.time) return !isAside || (expected === "time" && !said.time.unclear);
  if (said.topic && (said.corrects || said.asks || NAMES_THE_TOPIC.test(folded))) return !isAside;
  return (
    !said.isQuestion &&
    (Boolean(said.name) || (expected === "topic" && Boolean(said.remark ?? said.topic ?? said.asks)))
  );
}
