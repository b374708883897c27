import { type Locale, LOCALES } from "@/lib/contracts/locale";
import { type Language, languageOf } from "../language-of";
import type { Question } from "../reader";

/** The language of set replies: the message's if we have it, else the widget's. A number or a name changes nothing. */
export function replyLanguage(message: string, current: Locale, widget: Locale = current): Locale {
  const language = languageOf(message);
  return language ? (LOCALES.find((locale) => locale === language.split("-")[0]) ?? widget) : current;
}

/** Before anything else has been said, one plain word outweighs the browser's setting. */
export function openingLanguage(message: string, widget: Locale): Locale {
  const isOneWord = /^\W*[A-Za-z][a-z]{3,}\W*$/.test(message) && !languageOf(message);
  return isOneWord ? "en" : replyLanguage(message, widget);
}

/** What a model is to write in: the language of the visitor's latest message that has one. */
export function visitorsLanguage({ message, history, locale }: Question): Language {
  const earlier = history.findLast(({ role, text }) => role === "visitor" && languageOf(text));
  return languageOf(message) ?? languageOf(earlier?.text ?? "") ?? locale;
}
