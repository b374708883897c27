import type { Locale } from "@/lib/i18n/locale";
import type { Found } from "@/lib/search/library";
import { around } from "../quoting/around";
import { answerWithPart } from "../quoting/article-parts";
import { LONGEST_ANSWER, quote, sentencesThatFit } from "../quoting/quote";
import type { Answer } from "../reader";

/** Quotes one passage so that it reads whole. */
export function answerFrom({ passage, at, isBroad }: Found, locale: Locale, room = LONGEST_ANSWER): Answer {
  const { article } = passage;
  const whole = room === LONGEST_ANSWER && isBroad && answerWithPart(article, 0, locale);
  if (whole) return whole;
  const sentences = around(passage.sentences, at, (run) => quote(article, run).length <= room);
  const { text, citations } = quote(article, sentencesThatFit(article, sentences, room));
  return { kind: "answer", text, citations };
}
