import type { Locale } from "@/lib/contracts/locale";
import type { IndexedPassage, SearchIndex } from "../search-index";
import { type MatchOptions, matchPassages, type PassageMatch } from "./match-passages";
import type { Resolved } from "./resolve-message";
import type { SoughtWord } from "./seek-words";
import { strongest, total, weighWords, type WordEvidence } from "./weigh-words";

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
  passage: IndexedPassage;
  match: PassageMatch;
  words: SoughtWord[];
  at: number;
  evidence: WordEvidence & Circumstances & Record<string, number>;
};

const SENTENCE_SHARE = { asked: 1, aside: 0.6, subject: 0.7, context: 0.1 };

export function matchCandidates(
  index: SearchIndex,
  resolved: Resolved,
  locale: Locale,
  options: MatchOptions,
): Candidate[] {
  if (index.passageCount === 0) return [];
  const { words, passages } = matchPassages(index, resolved, options);
  return passages.map((match) => {
    const { article, sentences } = match.passage;
    const scores = sentenceScores(match, words);
    const at = scores.indexOf(Math.max(...scores));
    const sentence = match.sentences[at]!;
    const isNamed = resolved.named.includes(article.card.slug);
    const wasLastRead = resolved.lastRead.includes(article.card.slug);
    const evidence = Object.assign(weighWords(match, at, words), {
      named: Number(isNamed),
      namesAnother: Number(resolved.named.length > 0 && !isNamed),
      lastRead: Number(wasLastRead),
      followsUp: Number(resolved.isDependent && (wasLastRead || isNamed)),
      otherLanguage: Number(article.card.locale !== locale),
      shapeMissing: Number(resolved.shapes.length > 0 && !sentence.hasShape),
      denialMissing: Number(resolved.denies && !sentence.denies),
      opening: Number(at === 0 && match.passage === article.passages[0]),
      code: Number(sentences[at]!.kind === "code"),
      // Chinese is indexed at about three terms a word.
      length: Math.log1p(sentence.termCount / (article.card.locale === "zh" ? 3 : 1)) / 4,
    });
    return { passage: match.passage, match, words, at, evidence };
  });
}

/** The question asks for no more than the title says. */
export function isBroad({ evidence, passage, words }: Candidate): boolean {
  return (
    !passage.article.isFact &&
    evidence.inTitle >= 0.75 &&
    evidence.inHeading < 0.5 &&
    !words.some(({ aspect, role }) => role === "subject" || aspect?.shape)
  );
}

export function missingWords({ match, words }: Candidate): string[] {
  const found = strongest([match.title, match.outerHeadings, match.heading, ...match.sentences]);
  return words
    .filter(({ role, wordClass }, at) => role !== "context" && wordClass !== "filler" && found[at]! <= 0.5)
    .map(({ text }) => text);
}

/** What a sentence adds to its title and headings counts most. */
function sentenceScores(match: PassageMatch, words: SoughtWord[]): number[] {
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
