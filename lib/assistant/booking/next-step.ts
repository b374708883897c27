import "server-only";
import { publicUrl } from "@/lib/config/environment";
import { contactProblem } from "@/lib/contacts/contact-problem";
import type { Choice } from "@/lib/contracts/chat";
import type { Outcome } from "@/lib/conversations/record-reply";
import { bookingWords } from "@/lib/i18n/booking-words";
import { foldText } from "@/lib/search/fold-text";
import { escapeMarkdown, say } from "../templates";
import type { BookingTurn } from "./booking-turn";
import { defaultTopic } from "./default-topic";
import type { Episode, Slot } from "./episode";
import type { Details } from "./gather-details";
import { givenEarlier } from "./given-earlier";
import { wishesAppointment } from "./phrases";
import { propose, remember } from "./propose";
import { settleTime } from "./settle-time";

const MOST_QUESTIONS = 3;
const QUESTIONS = { contact: "bookingAskContact", time: "bookingAskTime", topic: "bookingAskTopic" } as const;

/** Asks for the costliest unknown (contact, then time, then topic), or proposes the draft. */
export function nextStep(details: Details, episode: Episode, booking: BookingTurn): Outcome {
  const { question, timeZone } = booking;
  const { said } = details;
  const unreadable = details.contact ? undefined : said.unreadable;
  const known = givenEarlier(episode, booking);
  const contact = details.contact ?? (unreadable || episode.asked === "contact" ? null : known.contact);
  const name = details.name ?? known.name;
  const topic = details.topic ?? defaultTopic(episode, details.remark);
  const notes = notesOn({ topic, reused: [!details.name && name, !details.contact && contact] }, booking);
  const mayAsk = episode.questions < MOST_QUESTIONS;
  const ask = (slot: Slot, problem?: string, choices?: Choice[]): Outcome => ({
    ...askFor(slot, [...(episode.isOpen ? [] : notes), problem ?? ""], { mayAsk, choices }, booking),
    write: details.contact ? (transaction) => remember(transaction, details.contact ?? "", name, booking) : undefined,
  });

  if (!contact) return ask("contact", unreadable && escapeMarkdown(contactProblem(unreadable)[question.locale]));
  const wish = details.wish ?? (mayAsk || !said.contacts.length ? undefined : { anyTime: true });
  const time = settleTime(wish, said.time, booking);
  if (!time.window) return ask("time", time.problem, time.choices);
  // Someone who gave everything in one go gets the card at once, with their own message as its topic.
  if (!topic && mayAsk && episode.isOpen && episode.asked !== "topic") return ask("topic");
  const opening = episode.answers[0]?.message ?? question.message;
  const callBack = { name, contact, topic: topic ?? opening, timeZone, ...time.window };
  return propose(callBack, [say(question.settings, question.locale, "bookingDraft"), ...notes], booking);
}

function askFor(
  slot: Slot,
  before: string[],
  how: { mayAsk: boolean; choices?: Choice[] },
  booking: BookingTurn,
): Outcome {
  const { settings, locale } = booking.question;
  booking.turn.trace({ type: "booking", action: how.mayAsk ? "asked" : "offered the form", missing: [slot] });
  const closing = how.mayAsk
    ? say(settings, locale, QUESTIONS[slot])
    : say(settings, locale, "bookingUseForm", { link: publicUrl(`/book?lang=${locale}`) });
  const text = [...before, closing].filter(Boolean).join("\n\n");
  const next = how.mayAsk ? { asking: slot } : { offers: ["message" as const] };
  return { reply: { kind: "clarify", text, citations: [], choices: how.choices, ...next } };
}

function notesOn(
  { topic, reused }: { topic?: string; reused: (string | false | null)[] },
  booking: BookingTurn,
): string[] {
  const { settings, locale } = booking.question;
  const details = reused.filter(Boolean).join(bookingWords[locale].comma);
  const isAppointment = wishesAppointment(foldText(topic ?? ""));
  const link = isAppointment && URL.parse(settings.schedulingLink)?.href.replaceAll("(", "%28").replaceAll(")", "%29");
  return [
    isAppointment && say(settings, locale, "bookingAppointment"),
    link && say(settings, locale, "bookingSchedulingLink", { link }),
    details && say(settings, locale, "bookingReused", { details }),
  ].filter((note): note is string => Boolean(note));
}
