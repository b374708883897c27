import "server-only";
import { draftReply, notice } from "@/lib/bookings/booking-replies";
import { checkWindow, describeProblem } from "@/lib/bookings/check-window";
import { freshTerm } from "@/lib/bookings/propose-draft";
import { stateOf } from "@/lib/conversations/draft-states";
import type { Draft } from "@/lib/db/generated/client";
import { escapeMarkdown, paragraphs } from "@/lib/i18n/say";
import type { Outcome } from "@/lib/turns/record-reply";
import type { Turn } from "../turn/run-turn";
import { propose } from "./propose";
import { callBackChoice } from "./reminder";
import { usualChoices } from "./settle-time";

/** Says where a draft stands, and submits nothing. */
export function showDraftAgain(draft: Draft, turn: Turn): Outcome {
  const now = new Date();
  const { settings, locale } = turn.question;
  const state = stateOf(draft, now);
  turn.trace({ type: "booking", action: state === "submitted" ? "already sent" : "not sent" });
  if (state === "submitted") {
    return { reply: { kind: "receipt", text: turn.say("bookingAlreadySent"), citations: [] } };
  }
  if (state === "voided") {
    return { reply: notice(turn.say("bookingWithdrawn"), { choices: [callBackChoice(turn)] }) };
  }
  const renewed = { ...draft, ...freshTerm(draft, now) };
  const problem = checkWindow(renewed, settings, now);
  if (problem) {
    const why = escapeMarkdown(describeProblem(problem, draft.timeZone)[locale]);
    const text = paragraphs(turn.say("bookingNotSentYet"), why, turn.say("bookingAskTime"));
    return { reply: { kind: "clarify", asking: "time", text, citations: [], choices: usualChoices(turn) } };
  }
  if (state === "expired") return propose(renewed, [turn.say("bookingRenewed")], turn);
  return { reply: draftReply(draft, [turn.say("bookingNotSentYet")], settings, locale) };
}
