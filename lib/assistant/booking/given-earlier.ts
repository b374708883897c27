import { LIMITS } from "@/lib/contracts/limits";
import { foldText } from "@/lib/search/fold-text";
import type { Turn } from "../turn/run-turn";
import { type Dialogue, isUnanswered } from "./dialogue";
import { contextOf } from "./gather-details";
import { speaksOfSelf, wishesAppointment } from "./phrases";
import { readSaid } from "./read-said";

const ONLY_ASKS_FOR_SOMEONE =
  /^(?!.*\b(?:about|regarding)\b).{0,40}(?:\b(?:person|human|agent|someone|somebody|staff|operator|representative)\b|人工|真人|客服).{0,10}$/;

/** No more is read again than one message may hold. */
const CHARACTERS_LOOKED_BACK = LIMITS.chatCharacters;

/** The name and contact that this browser gave before: in passing in this conversation, or with an earlier request. */
export function givenEarlier({ others }: Dialogue, turn: Turn): { name: string | null; contact: string | null } {
  let room = CHARACTERS_LOOKED_BACK;
  const inPassing = others
    .filter(({ message }) => speaksOfSelf(message))
    .reverse()
    .filter(({ message }) => (room -= message.length) >= 0)
    .map(({ message }) => readSaid(message, contextOf(turn)));
  return { name: inPassing.find(({ name }) => name)?.name ?? turn.visitor.name, contact: turn.visitor.contact };
}

/** The question that led here: one that went unanswered, else the visitor's own remark, else one that was answered. */
export function defaultTopic({ others }: Dialogue, remark?: string): string | undefined {
  if (remark && wishesAppointment(foldText(remark))) return remark;
  const asked = others.filter(({ message, reply }) => message && reply.kind !== "smalltalk");
  const led = asked.findLast(({ message }) => !ONLY_ASKS_FOR_SOMEONE.test(foldText(message)));
  if (led && isUnanswered(led.reply)) return led.message;
  return remark ?? (led ?? asked.at(-1))?.message;
}
