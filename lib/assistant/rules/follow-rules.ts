import "server-only";
import type { Outcome } from "@/lib/turns/record-reply";
import type { Turn } from "../turn/run-turn";
import { wordDecision } from "../wording/word-decision";
import { closedSetOf } from "./closed-sets";
import { confirmByCode } from "./confirm-by-code";
import { followDoorRules } from "./follow-door-rules";
import { followPick } from "./follow-pick";
import { navigate } from "./navigate";
import { openMessageForm } from "./open-message-form";
import { smallTalk, wordSmallTalk } from "./small-talk";

/** The rules that hold even while a booking is being collected. */
export async function followFirstRules(turn: Turn): Promise<Outcome | null> {
  const confirmed = await confirmByCode(turn);
  if (confirmed) return confirmed;
  if (closedSetOf(turn.question.message) === "person") {
    turn.trace({ type: "rule", rule: "person" });
    return wordDecision({ kind: "handoff", reason: "person" }, turn);
  }
  return turn.cancelledTurn ? wordSmallTalk("cancel", "cancelled", turn) : followDoorRules(turn);
}

/** Messages of a closed set need no reader. Null for any other, though a numbered choice is then spelled out. */
export async function followRules(turn: Turn): Promise<Outcome | null> {
  const set = closedSetOf(turn.question.message);
  return (await followPick(set, turn)) ?? openMessageForm(set, turn) ?? smallTalk(set, turn) ?? navigate(set, turn);
}
