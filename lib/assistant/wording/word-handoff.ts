import "server-only";
import { findContacts } from "@/lib/contacts/find-contacts";
import { rememberContact } from "@/lib/contacts/remember-contact";
import type { HandoffReason } from "@/lib/contracts/trace";
import { recordHandoff } from "@/lib/conversations/pass-to-staff";
import type { Outcome } from "@/lib/conversations/record-reply";
import { isAnyoneThere } from "@/lib/desk/staff-presence";
import type { TemplateKey } from "@/lib/i18n/reply-templates";
import { callBackChoice } from "../booking/reminder";
import type { Decision, Question } from "../reader";
import type { Turn } from "../turn/run-turn";
import { datedLinks } from "./dates";
import { contactLines, linkList, paragraphs, sayTo } from "./phrases";

const OPENINGS: Partial<Record<HandoffReason, TemplateKey>> = {
  person: "handoffPerson",
  budget: "handoffUnfinished",
  error: "handoffUnfinished",
};

/** The words and the row go together: "I have passed it on" is stored in the transaction that makes it true. */
export async function wordHandoff(
  { reason, read = [], nearest = [] }: Decision & { kind: "handoff" },
  { question, visitor, playground }: Turn,
  opening: TemplateKey = OPENINGS[reason] ?? "handoff",
): Promise<Outcome> {
  const { message, settings, locale, conversation } = question;
  const [typed] = findContacts(message, settings.phoneRegion, locale);
  const contact = typed ?? visitor.contact;
  const links = datedLinks(read.length > 0 ? read : nearest, question);
  const leadIn = read.length > 0 ? "articlesRead" : "meanwhile";
  return {
    reply: {
      kind: "handoff",
      text: paragraphs(
        sayTo(question, opening),
        reason === "person" && sayTo(question, (await isAnyoneThere()) ? "someoneThere" : "nobodyThere"),
        links.length > 0 && paragraphs(sayTo(question, leadIn), linkList(links, question)),
        howToReach(question, contact),
        ...contactLines(question),
      ),
      citations: [],
      links: links.length > 0 ? links : undefined,
      choices: settings.bookingEnabled ? [callBackChoice(question)] : undefined,
      offers: ["message"],
    },
    async write(transaction) {
      if (typed && !playground) await rememberContact(transaction, visitor.id, typed);
      await recordHandoff(
        transaction,
        { name: visitor.name, contact },
        { id: conversation.id, playground },
        { reason, text: message, newContact: contact !== visitor.contact },
      );
    },
  };
}

function howToReach(question: Question, contact: string | null): string {
  if (contact) return sayTo(question, "contactKnown", { contact });
  return sayTo(question, question.settings.bookingEnabled ? "askHowToReach" : "askForMessage");
}
