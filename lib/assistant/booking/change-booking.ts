import "server-only";
import type { ReplyContent } from "@/lib/contracts/chat";
import { db } from "@/lib/db/database";
import { foldText } from "@/lib/search/fold-text";
import type { Outcome } from "@/lib/turns/record-reply";
import type { Turn } from "../turn/run-turn";
import { contextOf } from "./gather-details";
import { leaveMessage } from "./leave-message";
import { readSaid, type Said } from "./read-said";
import { anyOf } from "./scan";
import { dropsBooking } from "./short-answers";

const CHANGES = anyOf(
  /\b(?:cancel|change|move|reschedule|rearrange|postpone|delay|withdraw|update|amend|push back|call off|bring forward) (?:the time of |the date of )?(?:my|the|that|this|our|\w+'s) (?:\w+ )?(?:call(?:[ -]?back)?|booking|appointment|request)\b/,
  /\b(?:can'?t|cannot|won'?t) (?:make|take) (?:the|my|our|that) call\b|\bno longer need (?:the|a|my) call/,
  /\breschedule\b(?: it| that)?(?: please)?(?:\W*$| (?:to|for)\b)|\bcall me\b.*\binstead\b/,
  /(?:取消|撤回|撤销|修改|更改|改|推迟|延后|提前|调整).{0,8}(?:预约|回电|通话)|(?:预约|回电|通话).{0,8}(?:取消|撤|改|换|推迟|延后|提前)|改个?时间|改期|改约/,
);
const ASKS_THE_RULES =
  /^\W*(?:what|why|is there|are there|do you)\b|\b(?:fee|charge|policy)\b|政策|规定|规则|[收扣]费|费用/;

/** Whether folded text names a booking and asks to change or cancel it. */
function wishesChange(folded: string): boolean {
  return (
    (CHANGES.test(folded) && !ASKS_THE_RULES.test(folded)) ||
    (dropsBooking(folded) && /call|contact|[打电联]/.test(folded))
  );
}

/**
 * Attaches a wish for a change to this browser's latest booking, which only a person changes. Null without either.
 * A wish that does not name the booking ("no, Thursday") can only mean one made in this conversation.
 */
export async function changeBooking(isAfterReceipt: boolean, turn: Turn): Promise<Outcome | null> {
  const { message, conversation } = turn.question;
  const isNamed = wishesChange(foldText(message));
  if (!isNamed && !isAfterReceipt) return null;
  const said = readSaid(message, contextOf(turn));
  if (!isNamed && !impliesChange(said, message)) return null;
  const submitted = await db().booking.findFirst({
    where: {
      visitorId: turn.visitor.id,
      status: { not: "closed" },
      conversationId: isNamed ? undefined : conversation.id,
    },
    orderBy: { createdAt: "desc" },
  });
  if (!submitted) return null;
  const { id: bookingId, name, contact } = submitted;
  const receipt: ReplyContent = { kind: "receipt", text: turn.say("bookingChangeReceipt"), citations: [] };
  return leaveMessage({ name, contact, message, bookingId, newContact: said.contacts[0] }, receipt, turn);
}

/** Just after a receipt, "no, Thursday" or "cancel" is about the booking. "Call me on Friday too" asks for another. */
function impliesChange(said: Said, message: string): boolean {
  return said.time || said.contacts[0]
    ? said.corrects || !(said.asks || said.remark || said.topic)
    : dropsBooking(message) && /cancel|取消|撤/i.test(message);
}
