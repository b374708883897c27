import type { Locale } from "@/lib/contracts/locale";
import type { Sentence } from "@/lib/search/cut-passages";
import type { Found, Passage } from "@/lib/search/library";
import { around } from "../quoting/around";
import { answerWithPart } from "../quoting/article-parts";
import { LONGEST_ANSWER, quote, sentencesThatFit } from "../quoting/quote";
import type { Answer } from "../reader";

/** Another passage of the page is quoted too when it is at least this likely to be the right one. */
const LEAST_SHARE = 0.02;
/** The same length of Chinese says more, and takes longer to read. */
const ROOM_USED = { en: 1, zh: 0.8 };

/** Quotes the first passage so that it reads whole, with what else of the same page may hold the answer. */
export function answerFrom(found: Found[], locale: Locale, room = LONGEST_ANSWER): Answer {
  const [{ passage, at, isBroad }, ...others] = found as [Found, ...Found[]];
  const { article } = passage;
  const opening = room === LONGEST_ANSWER && isBroad && answerWithPart(article, 0, locale);
  if (opening) return opening;

  const fits = (sentences: Sentence[]): boolean =>
    quote(article, sentences).text.length <= room * ROOM_USED[article.card.locale];
  let taken = around(passage.sentences, at, (run) => quote(article, [...headingOf(passage), ...run]).length <= room);
  const rivals = others.filter((one) => one.passage.article === article && one.share >= LEAST_SHARE);
  if (quote(article, [...headingOf(passage), ...taken]).length <= room) taken = [...taken, ...headingOf(passage)];
  for (const more of [...rivals.map((one) => one.passage), ...restOfSection(passage)]) {
    const longer = [...taken, ...headingOf(more), ...more.sentences];
    if (fits(longer)) taken = longer;
  }
  const { text, citations } = quote(article, sentencesThatFit(article, taken, room));
  return { kind: "answer", text, citations };
}

/** "£24 a month" says little without "Concession" above it. */
export function headingOf({ article, headings, headingSpans }: Passage): Sentence[] {
  return headings.at(-1) === article.card.title ? [] : headingSpans.slice(-1);
}

function restOfSection(passage: Passage): Passage[] {
  const { passages } = passage.article;
  const place = passages.indexOf(passage);
  return [passages[place + 1], passages[place - 1]].flatMap((other) =>
    other && other.headingSpans.at(-1) === passage.headingSpans.at(-1) ? other : [],
  );
}
