import "server-only";
import { notice } from "@/lib/bookings/booking-replies";
import { givenContact } from "@/lib/contacts/given-contact";
import { paragraphs } from "@/lib/i18n/say";
import type { Outcome } from "@/lib/turns/record-reply";
import { leaveMessage } from "../booking/leave-message";
import type { Turn } from "../turn/run-turn";
import { wordHandoff } from "../wording/word-handoff";
import { closedSetOf } from "./closed-sets";
import { lastReply } from "./pick-choice";
import { wordSmallTalk } from "./small-talk";

/** For what only a messaging app brings: a message that is not text, and one that is left without a form. */
export async function followDoorRules(turn: Turn): Promise<Outcome | null> {
  if (!turn.door) return null;
  if (!turn.door.isNotText) return answerWordless(turn) ?? takeMessage(turn.door.contact, turn);
  turn.trace({ type: "rule", rule: "not text" });
  const { write } = await wordHandoff({ kind: "handoff", reason: "person" }, turn);
  return { reply: { kind: "handoff", text: turn.say("doorNotText"), citations: [] }, write };
}

/** WeChat sends its own faces as text: "[微笑]", or "/::)" in older apps. */
const FACE = /\[\p{L}{1,12}\]|\/:[!-~]{1,12}/gu;

function answerWordless(turn: Turn): Outcome | null {
  const rest = turn.question.message.replace(FACE, "");
  if (/[\p{L}\p{N}]/u.test(rest)) return null;
  return wordSmallTalk("agreed", /[?？]/.test(rest) ? "doorPuzzled" : "acknowledged", turn);
}

/** The words after "leave a message" and a colon, or the next message once it has been asked for. */
function takeMessage(doorContact: string, turn: Turn): Outcome | null {
  const { question, visitor } = turn;
  const [, request = "", afterColon] = /^([^:：]+)[:：]\s*(\S.*)$/s.exec(question.message) ?? [];
  const isInline = closedSetOf(request) === "message";
  const unanswered = lastReply(question)?.messageForm;
  const set = closedSetOf(question.message);
  if (!isInline && (unanswered === undefined || set === "message")) return null;
  turn.trace({ type: "rule", rule: "message" });
  if (set === "cancel" || set === "declined") return { reply: notice(turn.say("doorMessageDropped")) };
  // "OK" is not yet the message.
  if (set) return { reply: { kind: "clarify", text: turn.say("messageForm"), citations: [], messageForm: unanswered } };

  const given = givenContact(question.message, question);
  const typed = given?.contact ?? visitor.contact;
  const written = isInline && afterColon ? afterColon : question.message;
  const left = {
    name: given?.name ?? visitor.name,
    contact: typed ?? doorContact,
    message: given?.isAlone ? paragraphs(unanswered, written) : written,
    bookingId: null,
  };
  const text = typed
    ? turn.say("leadReceipt", { contact: typed })
    : paragraphs(turn.say("doorMessageReceipt"), turn.say("askForMessage"));
  return leaveMessage(left, { kind: "receipt", text, citations: [] }, turn);
}
