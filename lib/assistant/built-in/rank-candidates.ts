import type { Locale } from "@/lib/i18n/locale";
import { type Matches, matchPassages, type PassageMatch } from "@/lib/search/match-passages";
import type { SearchIndex } from "@/lib/search/search-index";
import type { SoughtWord } from "@/lib/search/seek-words";
import type { Question } from "../reader";
import type { Resolved } from "../understand-question";
import { factsIndex } from "./facts-index";
import { type Features, featuresOf, strongest, total } from "./features";
import { weigh, WEIGHTS } from "./weights";

/** One passage, at the sentence of it that best meets the question. */
export type Candidate = {
  match: PassageMatch;
  words: SoughtWord[];
  at: number;
  isFact: boolean;
  features: Features;
  rank: number;
};

const PASSAGES_WEIGHED = 14;
const FACTS_WEIGHED = 3;
const ARTICLES_FOLLOWED = 3;
const SENTENCE_SHARE = { asked: 1, aside: 0.6, subject: 0.7, context: 0.1 };

/** Best first. */
export function rankCandidates({ library, settings, locale }: Question, resolved: Resolved): Candidate[] {
  const within = [...new Set([...resolved.named, ...resolved.lastRead])].slice(0, ARTICLES_FOLLOWED);
  const search = (index: SearchIndex, limit: number): Matches =>
    matchPassages(index, resolved, { limit, within, each: 4 });
  const facts = factsIndex(settings);
  return [
    ...candidatesOf(search(library.index, PASSAGES_WEIGHED), resolved, locale, false),
    ...(facts ? candidatesOf(search(facts, FACTS_WEIGHED), resolved, locale, true) : []),
  ].sort((one, other) => other.rank - one.rank);
}

function candidatesOf({ words, passages }: Matches, resolved: Resolved, locale: Locale, isFact: boolean): Candidate[] {
  return passages.map((match) => {
    const { card } = match.passage.article;
    const scores = sentenceScores(match, words);
    const at = scores.indexOf(Math.max(...scores));
    const isNamed = !isFact && resolved.named.includes(card.slug);
    const features = featuresOf(match, at, {
      words,
      expectsShape: resolved.shapes.length > 0,
      followUp: resolved.followUp,
      isNamed,
      namesAnother: resolved.named.length > 0 && !isNamed,
      wasLastRead: !isFact && resolved.lastRead.includes(card.slug),
      isOtherLanguage: card.locale !== locale,
    });
    return { match, words, at, isFact, features, rank: weigh(features, WEIGHTS.rank) };
  });
}

/** What a sentence adds to its title and headings counts most. */
export function sentenceScores(
  { title, outerHeadings, heading, sentences, passage }: PassageMatch,
  words: SoughtWord[],
): number[] {
  const above = strongest([title, outerHeadings, heading]);
  const weights = words.map(
    ({ weight, role, aspect }, word) => weight * SENTENCE_SHARE[role] * (aspect ? 1 : 1 - 0.85 * above[word]!),
  );
  const sum = total(weights) || 1;
  return sentences.map(({ found, hasShape, inOrder }, at) => {
    const fit = total(weights, found) / sum;
    return (
      (fit + (hasShape ? 0.15 * fit + 0.02 : 0) + 0.1 * inOrder) * (passage.sentences[at]!.kind === "code" ? 0.7 : 1)
    );
  });
}
