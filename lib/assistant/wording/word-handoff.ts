import "server-only";
import { givenContact } from "@/lib/contacts/given-contact";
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
  topic: "handoffTopic",
  emergency: "handoffEmergency",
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
  const { message, settings, conversation } = question;
  const given = givenContact(message, question);
  const contact = given?.contact ?? visitor.contact;
  const name = given?.name ?? visitor.name;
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
      if (contact && !playground) await rememberContact(transaction, visitor.id, contact, given?.name);
      await recordHandoff(
        transaction,
        { name, contact: contact ?? turn.door?.contact ?? null },
        { id: conversation.id, playground },
        { reason, text: message, newContact: contact !== visitor.contact },
      );
    },
  };
}
