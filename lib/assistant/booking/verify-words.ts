import { normaliseContact } from "@/lib/contacts/normalise-contact";
import { locateUsableContacts } from "@/lib/contacts/whose-contact";
import { LIMITS } from "@/lib/contracts/limits";
import type { BookingWords, Question } from "../reader";
import { foldInPlace } from "./scan";

/** Of what a model proposes, only what stands in this visitor's own messages, and in their spelling. */
export function verifyWords({ name, topic, contact }: BookingWords, question: Question): BookingWords {
  const { history, message, settings, locale } = question;
  const own = [message, ...history.flatMap(({ role, text }) => (role === "visitor" ? text : [])).reverse()];
  const proposed = contact && normaliseContact(contact, settings.phoneRegion, locale);
  const typed = own
    .map((text) => locateUsableContacts(text, question).flatMap((mention) => mention.contact ?? []))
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
