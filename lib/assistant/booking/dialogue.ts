import type { Choice, DraftCard, ReplyContent } from "@/lib/contracts/chat";
import type { HistoryEntry } from "../reader";
import { dropsBooking, readShortAnswer } from "./short-answers";

export type Slot = NonNullable<ReplyContent["asking"]>;

/** A visitor's message and the reply that it got. A card's receipt has no message. */
type Exchange = { message: string; reply: ReplyContent };

/** A message that gave details, with the question that it answered and the choices that came with that. */
export type Given = { message: string; asked?: Slot; choices?: Choice[] };

/** The booking under way, read from the history: there is no other state. */
export type Dialogue = {
  /** The latest card. What was said before it is in it. */
  draft?: DraftCard;
  /** Those since the latest card. */
  given: Given[];
  /** The last question of the booking, and how many there have been. */
  asked?: Slot;
  choices?: Choice[];
  questions: number;
  /** Exchanges on other matters since the booking's last reply. */
  asides: number;
  isOpen: boolean;
  /** What was talked about, oldest first: where a topic is looked for. */
  others: Exchange[];
};

export function exchangesOf(history: HistoryEntry[]): Exchange[] {
  let waiting: string[] = [];
  return history.flatMap((entry) => {
    if (entry.role !== "assistant") {
      waiting = entry.role === "visitor" ? [...waiting, entry.text] : [];
      return [];
    }
    const message = waiting.join("\n");
    waiting = [];
    return { message, reply: entry };
  });
}

export function dialogueOf(history: HistoryEntry[]): Dialogue {
  const fresh = (others: Exchange[] = []): Dialogue => ({ given: [], questions: 0, asides: 0, isOpen: false, others });
  let dialogue = fresh();
  // Once staff have spoken, whatever was being collected is theirs to finish.
  const sinceStaff = history.slice(history.findLastIndex(({ role }) => role === "staff") + 1);
  for (const exchange of exchangesOf(sinceStaff)) {
    const { message, reply } = exchange;
    if (reply.draft) {
      dialogue = { ...fresh(dialogue.others), draft: reply.draft, isOpen: true };
    } else if (reply.asking || (dialogue.isOpen && isPastQuestions(reply))) {
      dialogue = afterQuestion(dialogue, exchange);
    } else if (reply.kind === "receipt") {
      // A message that was passed on leaves its question as the topic of a call-back that may follow.
      dialogue = fresh(dialogue.draft ? [] : dialogue.others);
    } else if (dialogue.isOpen && dropsBooking(message)) {
      dialogue = fresh(dialogue.others);
    } else {
      // A passing question that got its answer is not what the call is about.
      const mayBeTopic = !dialogue.isOpen || dialogue.asked === "topic" || isUnanswered(reply);
      const others = mayBeTopic ? [...dialogue.others, exchange] : dialogue.others;
      dialogue = { ...dialogue, asides: dialogue.asides + 1, choices: undefined, others };
    }
  }
  return dialogue;
}

export function isUnanswered({ kind, also }: ReplyContent): boolean {
  return kind === "handoff" || kind === "stop" || also !== undefined;
}

function afterQuestion(dialogue: Dialogue, { message, reply }: Exchange): Dialogue {
  const { given, asked, choices, questions } = dialogue;
  return {
    ...dialogue,
    given: [...given, { message, asked, choices }],
    asked: reply.asking ?? asked,
    choices: reply.choices,
    // Repeated for someone who came back to it, a question is not a further one.
    questions: readShortAnswer(message) === "resume" ? questions : questions + 1,
    asides: 0,
    isOpen: true,
  };
}

/** The reply that takes the place of a fourth question. */
function isPastQuestions({ kind, offers }: ReplyContent): boolean {
  return kind === "clarify" && offers !== undefined;
}
