import "server-only";
import { draftReply, notice } from "@/lib/bookings/booking-replies";
import { checkWindow, describeProblem } from "@/lib/bookings/check-window";
import { stateOf } from "@/lib/bookings/draft-states";
import { freshTerm } from "@/lib/bookings/propose-draft";
import type { Outcome } from "@/lib/conversations/record-reply";
import type { Draft } from "@/lib/db/generated/client";
import { escapeMarkdown, say } from "../templates";
import type { BookingTurn } from "./booking-turn";
import { propose } from "./propose";
import { callBackChoice } from "./reminder";
import { settleTime } from "./settle-time";

/** Says where a draft stands, and submits nothing. */
export function showDraftAgain(draft: Draft, booking: BookingTurn): Outcome {
  const { question, turn, now } = booking;
  const { settings, locale } = question;
  const state = stateOf(draft, now);
  turn.trace({ type: "booking", action: state === "submitted" ? "already sent" : "not sent" });
  if (state === "submitted") {
    return { reply: { kind: "receipt", text: say(settings, locale, "bookingAlreadySent"), citations: [] } };
  }
  if (state === "voided") {
    return { reply: notice(say(settings, locale, "bookingWithdrawn"), { choices: [callBackChoice(question)] }) };
  }
  const renewed = { ...draft, ...freshTerm(draft, now) };
  const problem = checkWindow(renewed, settings, now);
  if (problem) {
    const lines = [
      say(settings, locale, "bookingNotSentYet"),
      escapeMarkdown(describeProblem(problem, draft.timeZone)[locale]),
      say(settings, locale, "bookingAskTime"),
    ];
    const time = settleTime(undefined, undefined, booking);
    const choices = time.window ? undefined : time.choices;
    return { reply: { kind: "clarify", asking: "time", text: lines.join("\n\n"), citations: [], choices } };
  }
  if (state === "expired") return propose(renewed, [say(settings, locale, "bookingRenewed")], booking);
  return { reply: draftReply(draft, [say(settings, locale, "bookingNotSentYet")], settings, locale) };
}
