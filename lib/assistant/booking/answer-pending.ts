import "server-only";
import { notice } from "@/lib/bookings/booking-replies";
import { voidDraftsOf } from "@/lib/bookings/void-draft";
import { db } from "@/lib/db/database";
import { foldText } from "@/lib/search/fold-text";
import type { Outcome } from "@/lib/turns/record-reply";
import type { Turn } from "../turn/run-turn";
import { type Dialogue, exchangesOf, isUnanswered } from "./dialogue";
import { type Details, gatherDetails } from "./gather-details";
import { nextStep } from "./next-step";
import { dropsBooking, readShortAnswer } from "./short-answers";
import { showDraftAgain } from "./show-draft-again";
import { takeUpOffer } from "./take-up-offer";

const THANKS = /thank|谢/;
const NAMES_THE_TOPIC = /^\W*(?:it'?s |it is )?(?:about|regarding)\b|\b(?:topic|subject)\b|^\W*是?关于|主题|事由/;

/** The next step of the booking under way, or null when the message is about something else. */
export async function answerPending(dialogue: Dialogue, turn: Turn): Promise<Outcome | null> {
  const { message, history, conversation } = turn.question;
  if (dropsBooking(message)) {
    turn.trace({ type: "booking", action: "abandoned" });
    const reply = notice(turn.say("bookingAbandoned"));
    return { reply, write: (transaction) => voidDraftsOf(transaction, conversation.id) };
  }
  const short = readShortAnswer(message);
  // After an answer to something else, "thanks" and "yes" are about that answer.
  if (short && short !== "resume" && dialogue.asides > 0 && (dialogue.asked || THANKS.test(foldText(message))))
    return null;
  if (short && dialogue.draft && !dialogue.asked) {
    const draft = await db().draft.findUnique({ where: { id: dialogue.draft.id } });
    return draft && showDraftAgain(draft, turn);
  }
  const details = gatherDetails(dialogue, {}, turn);
  if (short)
    return nextStep(details, short === "resume" ? { ...dialogue, questions: dialogue.questions - 1 } : dialogue, turn);
  const last = exchangesOf(history).at(-1)?.reply;
  if (last && isUnanswered(last) && details.said.contacts.length > 0 && !details.wish)
    return takeUpOffer(dialogue, turn);
  return givesDetail(details, dialogue, foldText(message)) ? nextStep(details, dialogue, turn) : null;
}

function givesDetail({ said }: Details, { asked, asides }: Dialogue, folded: string): boolean {
  const expected = asides === 0 ? asked : undefined;
  // "Thursday at 3, and do you ship abroad?" goes on with the booking; "are you open on Thursday?" does not.
  const isAside = said.isQuestion && !said.asks && !said.corrects && (asides > 0 || Boolean(said.remark));
  if (said.contacts.length > 0) return !isAside || !said.remark || expected === "contact";
  if (said.unreadable) return expected === "contact" || !said.remark;
  if (said.time) return !isAside || expected === "time";
  if (said.isQuestion) return false;
  if (said.name || (said.rulesOutTime && !said.remark)) return true;
  if (said.topic) return expected === "topic" || said.corrects || said.asks || NAMES_THE_TOPIC.test(folded);
  return expected === "topic" || (expected === "time" && Boolean(said.mentionedTime) && !said.asks);
}
