import "server-only";
import { storedDialogue } from "@/lib/bookings/stored-dialogue";
import { publicUrl } from "@/lib/config/environment";
import { contactProblem } from "@/lib/contacts/contact-problem";
import type { Choice } from "@/lib/contracts/chat";
import { bookingWords } from "@/lib/i18n/booking-words";
import { escapeMarkdown, paragraphs } from "@/lib/i18n/say";
import { foldText } from "@/lib/search/fold-text";
import type { Outcome } from "@/lib/turns/record-reply";
import type { Turn } from "../turn/run-turn";
import type { Dialogue } from "./dialogue";
import type { Details } from "./gather-details";
import { defaultTopic, givenEarlier } from "./given-earlier";
import { wishesAppointment } from "./phrases";
import { propose, remember } from "./propose";
import { settleTime } from "./settle-time";

const MOST_QUESTIONS = 3;
const QUESTIONS = { contact: "bookingAskContact", time: "bookingAskTime", topic: "bookingAskTopic" } as const;

/** Asks for the costliest unknown (contact, then time, then topic), or proposes the draft. Either stores the details. */
export function nextStep(details: Details, dialogue: Dialogue, turn: Turn): Outcome {
  const { question, timeZone } = turn;
  const { said } = details;
  const { isOpen, asked, draftId, questions, opening = question.message } = dialogue;
  const words = bookingWords[question.locale];
  const unreadable = details.contact ? undefined : said.unreadable;
  const known = draftId ? { name: null, contact: null } : givenEarlier(dialogue, turn);
  const contact = details.contact ?? (unreadable || asked === "contact" ? null : known.contact);
  const name = details.name ?? known.name;
  const topic = details.topic ?? (isOpen ? undefined : defaultTopic(dialogue, said.remark));
  const notes = notesOn(topic, [!details.name && name, !details.contact && contact], turn);
  const mayAsk = questions < MOST_QUESTIONS;
  const ask = (slot: keyof typeof QUESTIONS, problem?: string, choices?: Choice[]): Outcome => {
    turn.trace({ type: "booking", action: mayAsk ? "asked" : "offered the form", missing: [slot] });
    const closing = mayAsk
      ? turn.say(QUESTIONS[slot])
      : turn.say("bookingUseForm", { link: publicUrl(`/book?lang=${question.locale}`) });
    const isFirstWithContact = details.contact && !dialogue.contact;
    const text = paragraphs(...(isOpen ? [] : notes), problem, isFirstWithContact && words.seenIfStopped, closing);
    const next = mayAsk ? { asking: slot } : { offers: ["message" as const] };
    return {
      reply: { kind: "clarify", text, citations: [], choices, ...next },
      dialogue: storedDialogue.parse({ ...details, topic, opening, draftId, asked: slot, questions: questions + 1 }),
      write: details.contact ? (transaction) => remember(transaction, details.contact ?? "", name, turn) : undefined,
    };
  };

  const isMissed = asked === "contact" && said.remark && !said.time ? words.noContact : undefined;
  if (!contact)
    return ask("contact", unreadable ? escapeMarkdown(contactProblem(unreadable)[question.locale]) : isMissed);
  const wish = details.wish ?? (mayAsk || !said.contacts.length ? undefined : { anyTime: true });
  const time = settleTime({ ...details, wish }, turn);
  if (!time.window) return ask("time", time.problem, time.choices);
  // Someone who gave everything in one go gets the card at once, with their own message as its topic.
  if (!topic && mayAsk && isOpen && asked !== "topic") return ask("topic");
  const callBack = {
    name,
    contact,
    topic: topic ?? opening,
    timeZone: dialogue.draft?.timeZone ?? timeZone,
    ...time.window,
  };
  return propose(callBack, [turn.say("bookingDraft"), ...notes], { wish, draft: dialogue.draft }, turn);
}

function notesOn(topic: string | undefined, reused: (string | false | null)[], turn: Turn): string[] {
  const { settings, locale } = turn.question;
  const details = reused.filter(Boolean).join(bookingWords[locale].comma);
  const isAppointment = wishesAppointment(foldText(topic ?? ""));
  const link = isAppointment && URL.parse(settings.schedulingLink)?.href.replaceAll("(", "%28").replaceAll(")", "%29");
  return [
    isAppointment && turn.say("bookingAppointment"),
    link && turn.say("bookingSchedulingLink", { link }),
    details && turn.say("bookingReused", { details }),
  ].filter((note): note is string => Boolean(note));
}
