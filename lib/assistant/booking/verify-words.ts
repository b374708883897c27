import { normaliseContact } from "@/lib/contacts/normalise-contact";
import type { BookingWords, Question } from "../reader";
import type { Said } from "./read-said";
import { foldInPlace } from "./scan";

/** Of what a model proposes, only what stands in the visitor's words. A correction must stand in the present message. */
export function verifyWords(words: BookingWords, said: Said, isCorrection: boolean, question: Question): BookingWords {
  const { history, message, settings, locale } = question;
  const own = history.flatMap(({ role, text }) => (role === "visitor" ? text : [])).reverse();
  const unread = said.time?.unclear ? [] : [said.topic, said.remark];
  const texts = isCorrection ? unread.flatMap((text) => text ?? []) : [message, ...own];
  const contact = words.contact && normaliseContact(words.contact, settings.phoneRegion, locale);
  return {
    name: asWritten(words.name, texts),
    topic: asWritten(words.topic, texts),
    contact: said.corrects ? undefined : said.contacts.find((one) => one === contact),
  };
}

function asWritten(words = "", texts: string[]): string | undefined {
  const sought = foldInPlace(words.trim());
  for (const text of sought.length > 1 ? texts : []) {
    const folded = foldInPlace(text);
    const index = folded.indexOf(sought);
    const edges = `${folded[index - 1] ?? ""}${folded[index + sought.length] ?? ""}`;
    // Not the "Ann" of "planning", nor the "jane" of an address.
    if (index >= 0 && !(/[a-z]/.test(sought) && /[a-z@]/.test(edges))) return text.slice(index, index + sought.length);
  }
  return undefined;
}
