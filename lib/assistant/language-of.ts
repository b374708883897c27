import { eld } from "eld/extrasmall";
import { foldText } from "@/lib/search/fold-text";

/** A BCP 47 tag, such as "en", "es" or "ja". Chinese is "zh", or "zh-Hant" in traditional characters. */
export type Language = string;

const NOT_WORDS =
  /\S+@\S+|https?:\/\/\S+|`[^`]*`|(?:wechat|weixin|wx|vx)\s*(?:id)?\s*[:：]?\s*[\w-]+$|[a-z_-]*\d[\w-]*|\b(?:ok|okay|[ap]m|id|tel|qq|vip|app|email|wechat)\b/gi;
/** Too short for the detector when alone, and the grammar that tells an English question about a Chinese name. */
const ENGLISH =
  /^(?:i|my|me|you|your|we|the|is|are|do|does|can|what|how|when|where|why|who|which|please|hi|hello|hey|thanks|thank|cancel|confirm|yes|no|talk|call|about|for|with)$/i;
const CHINESE = /[的吗嗎呢么麼什怎我你是请請有要想能了吧哪何几幾]/;
/** The detector's scores for a few words lie close together, so English is given up only for a clear lead. */
const CLEAR_LEAD = 0.12;

/** The language of a short message. Undefined for a number, a contact, a name or a word that could be from anywhere. */
export function languageOf(text: string): Language | undefined {
  const prose = text.slice(0, 500).normalize("NFKC").replace(NOT_WORDS, " ");
  const words = prose.match(/\p{Script=Latin}+/gu) ?? [];
  const english = words.filter((word) => ENGLISH.test(word)).length;
  const otherScript = prose.replace(/\p{Script=Latin}|\P{L}/gu, " ").trim();
  // Other scripts borrow English terms freely, so only English grammar around them makes the message English.
  if (otherScript.length > 1 || /\p{Script=Han}/u.test(otherScript))
    return english >= 2 && !CHINESE.test(prose) ? "en" : byScript(otherScript);

  const isName = words.length <= 3 && words.every((word) => /\p{Lu}/u.test(word));
  if (words.length < 2 || isName) return english > 0 ? "en" : undefined;
  const detected = eld.detect(prose);
  const { en = 0, [detected.language]: best = 0 } = detected.getScores();
  if (best - en < CLEAR_LEAD || english * 2 >= words.length) return "en";
  return detected.isReliable() || words.length > 2 ? detected.language : undefined;
}

function byScript(text: string): Language | undefined {
  // Chinese writers borrow a lone の.
  if (/(?!の)[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text)) return "ja";
  if (/\p{Script=Hangul}/u.test(text)) return "ko";
  if (/\p{Script=Han}/u.test(text)) return foldText(text) === text.toLowerCase() ? "zh" : "zh-Hant";
  return eld.detect(text).language || undefined;
}
