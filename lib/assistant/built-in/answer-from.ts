import type { Locale } from "@/lib/i18n/locale";
import type { Sentence } from "@/lib/search/cut-passages";
import type { Decision } from "../reader";
import { answerWithPart } from "./article-parts";
import { chooseSentences } from "./choose-sentences";
import { sentencesThatFit, LONGEST_ANSWER, quote, type Quoted } from "./quote";
import type { Candidate } from "./rank-candidates";

const MOST_PASSAGES = 3;
/** Another passage is quoted too when it ranks this close to the first. */
const CLOSE = 1.3;
/** What the first passage may take of the answer when others are to follow it. */
const FIRST_SHARE = 0.5;

/** Quotes the best candidate, and those that can hardly be told from it. */
export function answerFrom(candidates: Candidate[], locale: Locale, room = LONGEST_ANSWER): Decision {
  const [best, ...others] = closest(candidates) as [Candidate, ...Candidate[]];
  const whole =
    room === LONGEST_ANSWER &&
    others.every(({ match }) => match.passage.article === best.match.passage.article) &&
    isBroad(best) &&
    answerWithPart(best.match.passage.article, 0, locale);
  if (whole) return whole;
  const quotes = [quoteOf(best, chooseSentences(best), others.length > 0 ? room * FIRST_SHARE : room)];
  for (const [at, other] of others.entries()) {
    const left = quotes.reduce((rest, { length }) => rest - length - 2, room);
    const wanted = chooseSentences(other).filter(({ kind }, place) => kind !== "code" || place === 0);
    const quoted = quoteOf(other, wanted, left / (others.length - at));
    if (quoted.length <= left && !quotes.some(({ text }) => text.includes(quoted.text))) quotes.push(quoted);
  }
  return {
    kind: "answer",
    text: quotes.map(({ text }) => text).join("\n\n"),
    citations: quotes.flatMap(({ citations }) => citations),
  };
}

/** Other articles come before a second passage of the first. */
function closest(candidates: Candidate[]): Candidate[] {
  const best = candidates[0]!;
  const close = candidates.filter(
    ({ rank, features }) =>
      best.rank - rank <= CLOSE &&
      features.aspectFound >= best.features.aspectFound * 0.8 &&
      features.otherLanguage === best.features.otherLanguage,
  );
  const firsts = close.filter(
    (one) => one === close.find(({ match }) => match.passage.article === one.match.passage.article),
  );
  return [...new Set([...firsts, ...close])].slice(0, MOST_PASSAGES);
}

/** The question asks for no more than the title says. */
function isBroad({ features, isFact, words }: Candidate): boolean {
  return (
    !isFact &&
    features.inTitle >= 0.75 &&
    features.inHeading < 0.5 &&
    !words.some(({ aspect, role }) => role === "subject" || aspect?.shape)
  );
}

function quoteOf({ match, isFact }: Candidate, wanted: Sentence[], room: number): Quoted {
  const { article } = match.passage;
  return quote(article, sentencesThatFit(article, wanted, room, isFact), isFact);
}
