import type { Locale } from "@/lib/i18n/locale";

const NOT_WORDS =
  /\S+@\S+|https?:\/\/\S+|`[^`]*`|(?:wechat|weixin|wx|vx)\s*(?:id)?\s*[:：]?\s*[\w-]+$|[a-z_-]*\d[\w-]*/gi;
const BORROWED = /^(?:ok|okay|[ap]m|id|tel|qq|vip|app|email|wechat)$/i;
const ENGLISH =
  /^(?:i|my|me|you|your|we|the|is|are|do|does|can|what|how|when|where|why|who|which|please|hi|hello|hey|thanks|thank|cancel|confirm|yes|no|talk|call|about|for|with)$/i;
const CHINESE = /[的吗嗎呢么麼什怎我你是请請有要想能了吧哪何几幾]/;

/** The message's language. A number, a contact, a name or a product has none, and changes nothing. */
export function replyLanguage(message: string, current: Locale): Locale {
  const { han, words } = partsOf(message);
  if (han) return hanLanguage(message, words);
  const isName = words.length <= 3 && words.every((word) => /[A-Z]/.test(word));
  return words.some((word) => ENGLISH.test(word)) || (words.length > 1 && !isName) ? "en" : current;
}

/** Before anything else has been said, one word outweighs the browser's setting. */
export function openingLanguage(message: string, preferred: Locale): Locale {
  const { han, words } = partsOf(message);
  if (han) return hanLanguage(message, words);
  return words.some((word) => /^.?[a-z]+$/.test(word)) ? "en" : replyLanguage(message, preferred);
}

/** Chinese questions are full of English terms, so only English grammar around a Chinese name makes it English. */
function hanLanguage(message: string, words: string[]): Locale {
  return words.filter((word) => ENGLISH.test(word)).length >= 2 && !CHINESE.test(message) ? "en" : "zh";
}

function partsOf(message: string): { han: boolean; words: string[] } {
  const text = message.slice(0, 500).normalize("NFKC").replace(NOT_WORDS, " ");
  return {
    han: /\p{Script=Han}/u.test(text),
    words: (text.match(/[a-z]+/gi) ?? []).filter((word) => !BORROWED.test(word)),
  };
}
