import type { StoredDialogue } from "@/lib/bookings/stored-dialogue";
import type { Choice, DraftCard, ReplyContent } from "@/lib/contracts/chat";
import type { HistoryEntry, Question } from "../reader";

/** A visitor's message and the reply that it got. A card's receipt has no message. */
type Exchange = { message: string; reply: ReplyContent };

/** The stored details, and where the conversation stands with them. */
export type Dialogue = StoredDialogue & {
  isOpen: boolean;
  draft?: DraftCard;
  /** Those of the open question, if it was the last reply. */
  choices?: Choice[];
  /** Exchanges on other matters since the booking's last reply. */
  asides: number;
  /** What was talked about since the last card, oldest first: where a topic is looked for. */
  others: Exchange[];
};

export function dialogueOf({ history, conversation: { dialogue: stored } }: Question): Dialogue {
  // Once staff have spoken, whatever was being collected is theirs to finish.
  const exchanges = exchangesOf(history.slice(history.findLastIndex(({ role }) => role === "staff") + 1));
  const card = exchanges.findLastIndex(({ reply }) => reply.draft);
  const others = exchanges.slice(card + 1).filter(({ reply }) => !isStep(reply) && reply.kind !== "receipt");
  const step = exchanges.findLastIndex(({ reply }) => isStep(reply) && reply.messageForm === undefined);
  const since = exchanges.slice(step + 1);
  const isOver = !stored?.draftId && since.some(({ reply }) => reply.kind === "receipt");
  if (!stored || step < 0 || isOver) return { isOpen: false, questions: 0, asides: 0, others };
  const draft = stored.draftId ? exchanges[card]?.reply.draft : undefined;
  const choices = since.length === 0 ? exchanges[step]?.reply.choices : undefined;
  return { ...stored, isOpen: true, draft, choices, asides: since.length, others };
}

export function exchangesOf(history: HistoryEntry[]): Exchange[] {
  let waiting: string[] = [];
  return history.flatMap((entry) => {
    const message = waiting.join("\n");
    waiting = entry.role === "visitor" ? [...waiting, entry.text] : [];
    return entry.role === "assistant" ? { message, reply: entry } : [];
  });
}

export function isUnanswered({ kind, also }: ReplyContent): boolean {
  return kind === "handoff" || kind === "stop" || also !== undefined;
}

/** A card, a question, or a form in place of a question. */
function isStep({ kind, draft, asking, offers }: ReplyContent): boolean {
  return Boolean(draft ?? asking ?? (kind === "clarify" && offers));
}
