import "server-only";
import { draftReply } from "@/lib/bookings/booking-replies";
import type { CallBack } from "@/lib/bookings/gate";
import { newDraft, storeDraft } from "@/lib/bookings/propose-draft";
import { dialogueAtCard } from "@/lib/bookings/stored-dialogue";
import { rememberUnsentContact } from "@/lib/contacts/remember-contact";
import { LIMITS } from "@/lib/contracts/limits";
import type { Transaction } from "@/lib/db/database";
import type { Outcome } from "@/lib/turns/record-reply";
import type { Turn } from "../turn/run-turn";
import type { Dialogue } from "./dialogue";

/** The assistant's one write: a draft, which only the visitor can turn into a booking. */
export function propose(
  callBack: CallBack,
  opening: string[],
  before: Pick<Dialogue, "wish" | "draft">,
  turn: Turn,
): Outcome {
  const { question, visitor } = turn;
  const codesShown = question.history.flatMap((entry) => (entry.role === "assistant" && entry.draft?.code) || []);
  const fit = (text: string, limit: number): string => [...text].slice(0, limit).join("");
  const fitted = {
    name: callBack.name && fit(callBack.name, LIMITS.nameCharacters),
    topic: fit(callBack.topic, LIMITS.topicCharacters),
  };
  const draft = newDraft({ ...callBack, ...fitted }, codesShown, new Date());
  turn.trace({ type: "booking", action: "drafted" });
  return {
    reply: draftReply(draft, opening, question, before.draft),
    dialogue: dialogueAtCard(draft, before.wish),
    async write(transaction) {
      await storeDraft(transaction, draft, { visitorId: visitor.id, conversationId: question.conversation.id });
      await remember(transaction, draft.contact, draft.name, turn);
    },
  };
}

/** A test chat adds nobody to the list of people. */
export async function remember(
  transaction: Transaction,
  contact: string,
  name: string | null,
  turn: Turn,
): Promise<void> {
  if (!turn.playground) await rememberUnsentContact(transaction, turn.visitor.id, contact, name);
}
