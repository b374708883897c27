import { type Matches, matchPassages, type PassageMatch } from "@/lib/search/match-passages";
import type { SoughtWord } from "@/lib/search/seek-words";
import type { Question } from "../reader";
import type { Resolved } from "@/lib/search/resolve-message";
import { factsIndex } from "./facts-index";
import { strongest, total, weighWords, type WordEvidence } from "./weigh-words";
import { weigh, WEIGHTS } from "./weights";

/** Each is 0 or 1, but for `length`. */
type Circumstances = Record<
  | "named"
  | "namesAnother"
  | "lastRead"
  | "followsUp"
  | "otherLanguage"
  | "shapeMissing"
  | "denialMissing"
  | "opening"
  | "code"
  | "length",
  number
>;

/** One passage, at the sentence of it that best meets the question. */
export type Candidate = {
  match: PassageMatch;
  words: SoughtWord[];
  at: number;
  isFact: boolean;
  features: WordEvidence & Circumstances;
  rank: number;
};

const PASSAGES_WEIGHED = 14;
const FACTS_WEIGHED = 3;
const ARTICLES_FOLLOWED = 3;
const PASSAGES_OF_EACH = 4;
const SENTENCE_SHARE = { asked: 1, aside: 0.6, subject: 0.7, context: 0.1 };

/** Best first. */
export function rankCandidates(question: Question, resolved: Resolved): Candidate[] {
  const within = [...new Set([...resolved.named, ...resolved.lastRead, ...resolved.lastNamed])].slice(
    0,
    ARTICLES_FOLLOWED,
  );
  const inArticles = matchPassages(question.library.index, resolved, {
    limit: PASSAGES_WEIGHED,
    within,
    each: PASSAGES_OF_EACH,
  });
  const facts = factsIndex(question.settings);
  const inFacts = facts
    ? candidatesOf(matchPassages(facts, resolved, { limit: FACTS_WEIGHED }), question, resolved, true)
    : [];
  return [...candidatesOf(inArticles, question, resolved, false), ...inFacts].sort(
    (one, other) => other.rank - one.rank,
  );
}

function candidatesOf(
  { words, passages }: Matches,
  { locale }: Question,
  resolved: Resolved,
  isFact: boolean,
): Candidate[] {
  return passages.map((match) => {
    const { article, sentences } = match.passage;
    const scores = sentenceScores(match, words);
    const at = scores.indexOf(Math.max(...scores));
    const sentence = match.sentences[at]!;
    const isNamed = resolved.named.includes(article.card.slug);
    const wasLastRead = resolved.lastRead.includes(article.card.slug);
    const features = Object.assign(weighWords(match, at, words), {
      named: Number(isNamed),
      namesAnother: Number(resolved.named.length > 0 && !isNamed),
      lastRead: Number(wasLastRead),
      followsUp: Number(resolved.followUp && (wasLastRead || isNamed)),
      otherLanguage: Number(article.card.locale !== locale),
      shapeMissing: Number(resolved.shapes.length > 0 && !sentence.hasShape),
      denialMissing: Number(resolved.denies && !sentence.denies),
      opening: Number(at === 0 && match.passage === article.passages[0]),
      code: Number(sentences[at]!.kind === "code"),
      // Chinese is indexed at about three terms a word.
      length: Math.log1p(sentence.termCount / (article.card.locale === "zh" ? 3 : 1)) / 4,
    });
    return { match, words, at, isFact, features, rank: weigh(features, WEIGHTS.rank) };
  });
}

/** What a sentence adds to its title and headings counts most. */
export function sentenceScores(match: PassageMatch, words: SoughtWord[]): number[] {
  const above = strongest([match.title, match.outerHeadings, match.heading]);
  const weights = words.map(
    ({ weight, role, aspect }, word) => weight * SENTENCE_SHARE[role] * (aspect ? 1 : 1 - 0.85 * above[word]!),
  );
  const sum = total(weights) || 1;
  return match.sentences.map(({ found, hasShape, inOrder }, at) => {
    const fit = total(weights, found) / sum;
    const score = fit + (hasShape ? 0.15 * fit + 0.02 : 0) + 0.1 * inOrder;
    return match.passage.sentences[at]!.kind === "code" ? 0.7 * score : score;
  });
}
