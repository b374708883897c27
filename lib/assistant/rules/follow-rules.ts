import "server-only";
import type { Outcome } from "@/lib/conversations/record-reply";
import type { Turn } from "../turn/run-turn";
import { wordDecision } from "../wording/word-decision";
import { followChoice } from "./follow-choice";
import { closedSetOf } from "./closed-sets";
import { navigate } from "./navigate";
import { smallTalk, wordSmallTalk } from "./small-talk";

/** Messages of a closed set need no reader. Null for any other, though a numbered choice is then spelled out. */
export async function followRules(turn: Turn): Promise<Outcome | null> {
  const { question } = turn;
  const set = closedSetOf(question.message);
  if (set === "person") {
    turn.trace({ type: "rule", rule: "person" });
    return wordDecision({ kind: "handoff", reason: "person" }, turn);
  }
  if (turn.cancelledTurn) return wordSmallTalk("cancel", "cancelled", turn);
  return (await followChoice(set, turn)) ?? smallTalk(set, turn) ?? navigate(turn);
}
