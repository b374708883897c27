import "server-only";
import { bareWechatId, type GivenContact, givenContact } from "@/lib/contacts/given-contact";
import { readCorrection } from "@/lib/contacts/read-correction";
import { rememberContact } from "@/lib/contacts/remember-contact";
import type { ReplyContent } from "@/lib/contracts/chat";
import { db } from "@/lib/db/database";
import { paragraphs } from "@/lib/i18n/say";
import { type Correction, correctContact, leadsCorrectedBy } from "@/lib/leads/correct-contact";
import { foldText } from "@/lib/search/fold-text";
import type { Outcome } from "@/lib/turns/record-reply";
import { leaveMessage } from "../booking/leave-message";
import { asksForContact, isQuestion } from "../booking/phrases";
import { callBackChoice } from "../booking/reminder";
import type { Question } from "../reader";
import type { Turn } from "../turn/run-turn";

const SIGNATURE_LINES = 8;

/** What a message says of how to reach its writer, whatever else it is about. */
export type ContactNews = { given: GivenContact | null; correction?: Correction & { movesMessage: boolean } };

/** No query is made unless the message corrects a contact. */
export async function readContactNews(turn: Turn): Promise<ContactNews> {
  const { question, visitor } = turn;
  const last = repliesOf(turn).at(-1);
  const isOffered = last && !last.asking && (last.offers?.includes("message") || last.kind === "receipt");
  const given =
    givenContact(question.message, question) ?? (isOffered ? bareWechatId(question.message, isHandoff(last)) : null);
  const wrong = visitor.contact;
  const right = wrong && readCorrection(question.message, wrong, question, last?.kind === "receipt");
  if (!wrong || !right) return { given };
  const conversationId = question.conversation.id;
  // Only a person changes a booking: there the correction becomes a message attached to it.
  if (await db().booking.count({ where: { conversationId, contact: wrong } })) return { given };
  const correction = { visitorId: visitor.id, conversationId, wrong, right };
  const movesMessage = (await db().lead.count({ where: leadsCorrectedBy(correction) })) > 0;
  return { given: { isAlone: false, ...given, contact: right }, correction: { ...correction, movesMessage } };
}

/** A correction that is the whole message, with no booking under way to take it. */
export function answerCorrection({ given, correction }: ContactNews, turn: Turn): Outcome | null {
  if (!given || !correction) return null;
  const step = repliesOf(turn).findLast(({ asking, draft, kind }) => asking || draft || kind === "receipt");
  const folded = foldText(turn.question.message);
  if ((step && step.kind !== "receipt") || isQuestion(folded) || asksForContact(folded)) return null;
  if (!correction.movesMessage) return acknowledge(given, turn, isHandoff);
  turn.trace({ type: "rule", rule: "contact" });
  return { reply: { kind: "receipt", text: "", citations: [] } };
}

/** A contact and nothing else, which no booking took, is no question for a reader. */
export function answerContact({ given }: ContactNews, turn: Turn): Outcome | null {
  return given?.isAlone ? acknowledge(given, turn) : null;
}

/** Stores the news with whatever reply the message got. */
export function withContactNews(outcome: Outcome, { given, correction }: ContactNews, turn: Turn): Outcome {
  if (!given || turn.playground) return outcome;
  const { reply, write } = outcome;
  const receipt = correction?.movesMessage && turn.say("contactCorrected", { contact: given.contact });
  return {
    ...outcome,
    reply: { ...reply, text: paragraphs(receipt, reply.text) },
    async write(transaction) {
      if (correction) await correctContact(transaction, correction);
      // A request that is not sent yet keeps its contact on its own, looser terms.
      if (!reply.asking && !reply.draft) await rememberContact(transaction, turn.visitor.id, given.contact, given.name);
      await write?.(transaction);
    },
  };
}

/** Beside a question, a sentence that only gives a name and a contact would make it read as a wish to be called. */
export function withoutSignature(question: Question): Question {
  const sentences = question.message.split(/(?<=[.!?]\s|[。！？\n])/);
  const isAtAnEnd = (index: number): boolean => Math.min(index, sentences.length - 1 - index) < SIGNATURE_LINES;
  const rest = sentences.filter((sentence, index) => !(isAtAnEnd(index) && givenContact(sentence, question)?.isAlone));
  const message = rest.join("").trim();
  const isAsked = rest.length < sentences.length && isQuestion(foldText(message));
  return isAsked && !asksForContact(foldText(question.message)) ? { ...question, message } : question;
}

/** After a stop or a handoff the contact reaches the team at once, with the question that is still open. */
function acknowledge(
  { contact, name }: GivenContact,
  turn: Turn,
  answers = (reply: ReplyContent) => reply.kind !== "smalltalk",
): Outcome {
  const { history, settings } = turn.question;
  turn.trace({ type: "rule", rule: "contact" });
  const at = history.findLastIndex((entry) => entry.role === "assistant" && answers(entry));
  const last = history[at];
  const isOpen = last?.role === "assistant" && (isHandoff(last) || last.kind === "stop" || last.also);
  const message = isOpen && history.slice(0, at).findLast(({ role }) => role === "visitor")?.text;
  if (!message) {
    const text = turn.say("contactNoted", { contact });
    return { reply: { kind: "smalltalk", text, citations: [], offers: ["message"] } };
  }
  const choices = settings.bookingEnabled ? [callBackChoice(turn)] : undefined;
  const receipt: ReplyContent = { kind: "receipt", text: turn.say("leadReceipt", { contact }), citations: [], choices };
  return leaveMessage({ name: name ?? turn.visitor.name, contact, message, bookingId: null }, receipt, turn);
}

function repliesOf({ question }: Turn): ReplyContent[] {
  return question.history.filter((entry) => entry.role === "assistant");
}

function isHandoff({ kind, also }: ReplyContent): boolean {
  return kind === "handoff" || also === "handoff";
}
