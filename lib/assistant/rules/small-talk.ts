import { notice } from "@/lib/bookings/booking-replies";
import type { TemplateKey } from "@/lib/contracts/templates/reply-templates";
import type { Outcome } from "@/lib/turns/record-reply";
import type { Turn } from "../turn/run-turn";
import { withPendingBooking } from "../wording/phrases";
import type { ClosedSet } from "./closed-sets";
import { lastReply } from "./pick-choice";

const TEMPLATES: Partial<Record<ClosedSet, TemplateKey>> = {
  greeting: "greeting",
  thanks: "thanks",
  goodbye: "goodbye",
  identity: "identity",
  cancel: "nothingToCancel",
  agreed: "acknowledged",
  declined: "acknowledged",
};

export function smallTalk(set: ClosedSet | undefined, turn: Turn): Outcome | null {
  const template = set && TEMPLATES[set];
  if (!template) return null;
  const last = lastReply(turn.question);
  if (set === "cancel" && (last?.kind === "receipt" || last?.kind === "handoff")) {
    return { reply: { ...wordSmallTalk(set, "alreadySent", turn).reply, offers: ["message"] } };
  }
  return wordSmallTalk(set, template, turn);
}

export function wordSmallTalk(rule: ClosedSet, template: TemplateKey, turn: Turn): Outcome {
  turn.trace({ type: "rule", rule });
  return { reply: withPendingBooking(notice(turn.say(template)), turn.question) };
}
