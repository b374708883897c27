import "server-only";
import { findContacts } from "@/lib/contacts/find-contacts";
import { rememberContact } from "@/lib/contacts/remember-contact";
import type { TemplateKey } from "@/lib/contracts/templates/reply-templates";
import type { HandoffReason } from "@/lib/contracts/trace";
import { recordHandoff } from "@/lib/conversations/pass-to-staff";
import { isAnyoneThere } from "@/lib/desk/staff-presence";
import { paragraphs } from "@/lib/i18n/say";
import type { Outcome } from "@/lib/turns/record-reply";
import { callBackChoice } from "../booking/reminder";
import type { Decision } from "../reader";
import type { Turn } from "../turn/run-turn";
import { datedLinks } from "./dates";
import { contactLines, linkList } from "./phrases";

const OPENINGS: Partial<Record<HandoffReason, TemplateKey>> = {
  person: "handoffPerson",
  budget: "handoffUnfinished",
  error: "handoffUnfinished",
};

/** The words and the row go together: "I have passed it on" is stored in the transaction that makes it true. */
export async function wordHandoff(
  { reason, read = [], nearest = [] }: Decision & { kind: "handoff" },
  turn: Turn,
  opening: TemplateKey = OPENINGS[reason] ?? "handoff",
): Promise<Outcome> {
  const { question, visitor, playground } = turn;
  const { message, settings, locale, conversation } = question;
  const [typed] = findContacts(message, settings.phoneRegion, locale);
  const contact = typed ?? visitor.contact;
  const links = datedLinks(read.length > 0 ? read : nearest, turn);
  const leadIn = read.length > 0 ? "articlesRead" : "meanwhile";
  return {
    reply: {
      kind: "handoff",
      text: paragraphs(
        turn.say(opening),
        reason === "person" && turn.say((await isAnyoneThere()) ? "someoneThere" : "nobodyThere"),
        links.length > 0 && paragraphs(turn.say(leadIn), linkList(links, turn)),
        contact
          ? turn.say("contactKnown", { contact })
          : turn.say(settings.bookingEnabled ? "askHowToReach" : "askForMessage"),
        ...contactLines(turn),
      ),
      citations: [],
      links: links.length > 0 ? links : undefined,
      choices: settings.bookingEnabled ? [callBackChoice(turn)] : undefined,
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
