import "server-only";
import { confirmByCode, readConfirmationCode } from "@/lib/bookings/confirm-by-code";
import type { Outcome } from "@/lib/conversations/record-reply";
import { continueBooking } from "../booking/continue-booking";
import type { Turn } from "../turn/run-turn";
import { wordDecision } from "../wording/word-decision";
import { closedSetOf } from "./closed-sets";
import { followPick } from "./follow-pick";
import { navigate } from "./navigate";
import { smallTalk, wordSmallTalk } from "./small-talk";

/** Messages of a closed set need no reader. Null for any other, though a numbered choice is then spelled out. */
export async function followRules(turn: Turn): Promise<Outcome | null> {
  const { question, visitor, timeZone } = turn;
  const code = readConfirmationCode(question.message);
  if (code) {
    turn.trace({ type: "rule", rule: "confirmation" });
    return confirmByCode(code, question, visitor, turn);
  }
  const set = closedSetOf(question.message);
  if (set === "person") {
    turn.trace({ type: "rule", rule: "person" });
    return wordDecision({ kind: "handoff", reason: "person" }, turn);
  }
  if (turn.cancelledTurn) return wordSmallTalk("cancel", "cancelled", turn);
  return (
    // While a booking is being collected, "yes", "cancel" and "3" belong to it.
    (await continueBooking(question, visitor, timeZone, turn)) ??
    (await followPick(set, turn)) ??
    smallTalk(set, turn) ??
    navigate(turn)
  );
}
