import "server-only";
import type { Choice } from "@/lib/contracts/chat";
import type { Outcome } from "@/lib/turns/record-reply";
import { callBackChoice } from "../booking/reminder";
import { findAnswerIn } from "../built-in/find-answer";
import type { Turn } from "../turn/run-turn";
import { wordDecision } from "../wording/word-decision";
import type { ClosedSet } from "./closed-sets";
import { lastReply, pickChoice } from "./pick-choice";

/** A choice that stands for a question is not answered here: it becomes the message that the reader sees. */
export async function followPick(set: ClosedSet | undefined, turn: Turn): Promise<Outcome | null> {
  const { question } = turn;
  const picked = pickChoice(question.message, lastReply(question)) ?? nextPart(set, turn);
  if (picked && "slug" in picked) {
    turn.trace({ type: "rule", rule: "choice" });
    const asked = question.history.findLast(({ role }) => role === "visitor")?.text ?? "";
    return wordDecision(await findAnswerIn(picked.slug, asked, question, turn), turn);
  }
  const message = picked?.message ?? question.message;
  const asksForCall = message === callBackChoice(turn).message;
  if (!asksForCall && message === question.message) return null;
  turn.trace({ type: "rule", rule: "choice" });
  turn.question = { ...question, message };
  return asksForCall ? wordDecision({ kind: "booking", words: {} }, turn) : null;
}

/** "Go on" or "yes", after an answer that offered more. */
function nextPart(set: ClosedSet | undefined, turn: Turn): Choice | undefined {
  const last = lastReply(turn.question);
  const offersMore = last?.kind === "answer" && !last.also && last.text.endsWith(turn.say("more"));
  return offersMore && (set === "goOn" || set === "agreed") ? last.choices?.[0] : undefined;
}
