import "server-only";
import { draftReply, notice } from "@/lib/bookings/booking-replies";
import { dialogueAtCard } from "@/lib/bookings/stored-dialogue";
import { stateOf } from "@/lib/conversations/draft-states";
import type { Draft } from "@/lib/db/generated/client";
import { paragraphs } from "@/lib/i18n/say";
import type { Outcome } from "@/lib/turns/record-reply";
import type { Turn } from "../turn/run-turn";
import { propose } from "./propose";
import { callBackChoice } from "./reminder";
import { settleTime } from "./settle-time";

/** Says where a draft stands, and submits nothing. */
export function showDraftAgain(draft: Draft, turn: Turn): Outcome {
  const state = stateOf(draft);
  turn.trace({ type: "booking", action: state === "submitted" ? "already sent" : "not sent" });
  if (state === "submitted") return { reply: { kind: "receipt", text: turn.say("bookingAlreadySent"), citations: [] } };
  if (state === "voided") return { reply: notice(turn.say("bookingWithdrawn"), { choices: [callBackChoice(turn)] }) };
  const stored = turn.question.conversation.dialogue;
  const dialogue = dialogueAtCard(draft, stored?.window && stored.draftId === draft.id ? stored.wish : undefined);
  const time = settleTime(dialogue, turn);
  if (!time.window) {
    const text = paragraphs(turn.say("bookingNotSentYet"), time.problem, turn.say("bookingAskTime"));
    const { choices } = time;
    return {
      reply: { kind: "clarify", asking: "time", text, citations: [], choices },
      dialogue: { ...dialogue, asked: "time" },
    };
  }
  if (state === "expired") return propose(draft, [turn.say("bookingRenewed")], dialogue, turn);
  return { reply: draftReply(draft, [turn.say("bookingNotSentYet")], turn.question), dialogue };
}
