import type { Choice, ReplyContent } from "@/lib/contracts/chat";
import { type Locale, localeOfText } from "@/lib/contracts/locale";
import { toReplyContent } from "@/lib/conversations/to-chat-message";
import type { Message } from "@/lib/db/generated/client";
import { doorWords } from "@/lib/i18n/door-texts";
import { paragraphs } from "@/lib/i18n/say";
import type { Limits, Part } from "../services/service";
import { toPlainText } from "./plain-text";
import { splitText } from "./split-text";

type Sent = Pick<Message, "id" | "role" | "kind" | "text" | "detail">;

/** Kept free in each message for the note that more is to come. */
const NOTE_BYTES = 64;

export function partBytes({ textBytes }: Limits): number {
  return textBytes - NOTE_BYTES;
}

/** The messages that a stored reply makes. They depend on nothing else, so a retry makes the same ones. */
export function toParts(message: Sent, limits: Limits): Part[] {
  const asParts = (text: string): Part[] => splitText(withoutTags(text), partBytes(limits)).map((text) => ({ text }));
  if (message.role !== "assistant") return asParts(message.text);
  const reply = toReplyContent(message);
  const locale = localeOfText(reply.text.replace(/\]\([^)]*\)/g, ""));
  const text = paragraphs(toPlainText(reply.text, locale), sourcesOf(reply, locale));
  // The candidates of a vague question already stand in its text, numbered.
  const choices = (reply.choices ?? []).map((choice, index) => ({ ...choice, id: menuId(message.id, index) }));
  const unlisted = choices.filter(({ message }) => !reply.links?.some(({ title }) => title === message));
  if (unlisted.length === 0) return asParts(text);
  if (fitsMenu(text, unlisted, limits)) {
    return [{ text: withoutTags(text), menu: unlisted.map(({ id, label }) => ({ id, label })) }];
  }
  return asParts(paragraphs(text, spellChoices(unlisted, reply, locale)));
}

export function menuId(messageId: string, index: number): string {
  return `${messageId}_${index}`;
}

function sourcesOf({ citations }: ReplyContent, locale: Locale): string {
  const pages = new Set(citations.flatMap(({ title, url }) => (url ? `${title} ${url}` : [])));
  return pages.size > 0 ? [doorWords[locale].source, ...pages].join("\n") : "";
}

/** Only a text message is documented to keep its addresses tappable. */
function fitsMenu(text: string, choices: Choice[], { menu }: Limits): boolean {
  if (!menu || choices.length > menu.items || /https?:\/\//.test(text)) return false;
  const fits = (written: string, bytes: number): boolean => Buffer.byteLength(written) <= bytes;
  return (
    fits(withoutTags(text), menu.textBytes - NOTE_BYTES) && choices.every(({ label }) => fits(label, menu.labelBytes))
  );
}

/** A number names a link where there are any, and is an hour in answer to "when?". There the words are given instead. */
function spellChoices(choices: Choice[], { links, asking }: ReplyContent, locale: Locale): string {
  const words = doorWords[locale];
  if (links?.length || asking || choices.length === 1) return words.byWords(choices.map(({ message }) => message));
  return [words.byNumber, ...choices.map(({ label }, index) => `${index + 1}. ${label}`)].join("\n");
}

/** WeChat draws `<a href>` as a link, which would let any words pass for any address. */
function withoutTags(text: string): string {
  return text.replace(/<(?=\/?a\b)/gi, "＜");
}
