import type { Outcome } from "@/lib/turns/record-reply";
import { exchangesOf } from "../booking/dialogue";
import type { Turn } from "../turn/run-turn";
import { type ClosedSet, closedSetOf } from "./closed-sets";

/** Of the words of agreement, those that accept an offer, as against "I see". */
const ACCEPTS = /\b(?:ye[sap]|sure|ok)|^[好可要是行]/i;

/** "I'd like to leave a message", or "yes" where that was the one thing offered. The form holds their last question. */
export function openMessageForm(set: ClosedSet | undefined, turn: Turn): Outcome | null {
  if (set !== "message" && set !== "agreed") return null;
  const exchanges = exchangesOf(turn.question.history);
  const last = exchanges.at(-1)?.reply;
  const isOffered = last?.offers && (last.kind === "stop" || last.also === "stop" || !last.choices);
  if (set === "agreed" && !(isOffered && ACCEPTS.test(turn.question.message))) return null;
  turn.trace({ type: "rule", rule: "message" });
  const asked = exchanges.findLast(({ message, reply }) => reply.kind === "receipt" || !closedSetOf(message));
  const messageForm = asked && asked.reply.kind !== "receipt" ? asked.message : "";
  return { reply: { kind: "clarify", text: turn.say("messageForm"), citations: [], offers: ["message"], messageForm } };
}
