import { findContacts } from "@/lib/contacts/find-contacts";
import { normaliseContact } from "@/lib/contacts/normalise-contact";
import { LIMITS } from "@/lib/contracts/limits";
import type { BookingWords } from "../reader";
import type { BookingTurn } from "./booking-step";
import type { Episode, Slot } from "./episode";
import { readSaid, type Said, type SaidContext } from "./read-said";
import { foldInPlace } from "./scan";
import { wishOf } from "./time/resolve-window";
import { mergeWishes, type TimeWish } from "./time/time-wish";

export type Details = {
  name?: string;
  contact?: string;
  topic?: string;
  wish?: TimeWish;
  /** What the message that opened the booking said beside its details. */
  remark?: string;
  /** The present message. */
  said: Said;
};

export function contextOf({ question, timeZone, now }: BookingTurn, asked?: Slot, earlier?: TimeWish): SaidContext {
  const { settings, locale } = question;
  const expectations = {
    expectsTime: asked === "time" || (!asked && earlier !== undefined),
    expectsContact: asked === "contact",
  };
  return { now, timeZone, siteZone: settings.timeZone, locale, settings, earlier, ...expectations };
}

/** Reads the latest card, every answer since and the present message. Later words win. */
export function gatherDetails(episode: Episode, words: BookingWords, booking: BookingTurn): Details {
  const { draft, answers } = episode;
  const details: Omit<Details, "said"> = draft
    ? { name: draft.name, contact: draft.contact, topic: draft.topic, wish: wishOf(draft, booking.timeZone) }
    : {};
  const absorb = (message: string, asked: Slot | undefined): Said => {
    const said = readSaid(message, contextOf(booking, asked, details.wish));
    const time = said.time ?? (asked === "time" && !said.isQuestion ? said.mentionedTime : undefined);
    details.name = said.name ?? details.name;
    details.contact = said.contacts[0] ?? (said.unreadable && !said.remark ? undefined : details.contact);
    details.topic = said.topic ?? (asked === "topic" && said.remark ? message.trim() : details.topic);
    details.wish = time ? mergeWishes(details.wish, time) : said.rulesOutTime ? undefined : details.wish;
    if (!asked && !draft) details.remark ??= said.remark;
    return said;
  };
  for (const { message, asked } of answers) absorb(message, asked);
  const said = absorb(booking.question.message, episode.asked);
  return { ...details, ...verified(words, booking), said };
}

/** Of what a model proposes, only what stands in this visitor's own messages, and in their spelling. */
function verified({ name, topic, contact }: BookingWords, { question }: BookingTurn): Partial<Details> {
  const { history, message, settings, locale } = question;
  const own = [message, ...history.flatMap(({ role, text }) => (role === "visitor" ? text : [])).reverse()];
  const proposed = contact && normaliseContact(contact, settings.phoneRegion, locale);
  const typed = own
    .map((text) => findContacts(text, settings.phoneRegion, locale))
    .find((contacts) => contacts.length > 0);
  const standing = {
    name: name && name.length <= LIMITS.nameCharacters ? asWritten(name, own) : undefined,
    topic: topic && asWritten(topic, own),
    contact: proposed && typed?.includes(proposed) ? proposed : undefined,
  };
  return Object.fromEntries(Object.entries(standing).filter(([, value]) => value));
}

function asWritten(words: string, messages: string[]): string | undefined {
  const sought = foldInPlace(words.trim());
  for (const message of sought.length > 1 ? messages : []) {
    const folded = foldInPlace(message);
    const index = folded.indexOf(sought);
    const edges = `${folded[index - 1] ?? ""}${folded[index + sought.length] ?? ""}`;
    // Not the "Ann" of "planning", nor the "jane" of an address.
    if (index >= 0 && !(/[a-z]/.test(sought) && /[a-z@]/.test(edges)))
      return message.slice(index, index + sought.length);
  }
  return undefined;
}
