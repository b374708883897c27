import type { Sentence } from "@/lib/search/cut-passages";
import { type Candidate, sentenceScores } from "./rank-candidates";

/** A sentence that scores this share of the best one's is as good an answer. */
const AS_GOOD = 0.88;
const LEANS_BACK =
  /^(?:it|its|this|that|these|those|they|he|she|his|her|their|however|but|otherwise|so|then)\b|^[它他她这這该該其此但]/i;

/** The sentences that answer, the most needed first. */
export function chooseSentences(candidate: Candidate): Sentence[] {
  const { match, at, features } = candidate;
  const { sentences, article } = match.passage;
  const best = sentences[at]!;
  const section = [...sentences, ...restOfSection(candidate)];
  if (isHeadedByQuestion(candidate))
    return features.aspectFound > 0 && best.kind !== "prose" ? asGood(candidate) : [best, ...section];

  const introduced = section.filter(({ lead }) => lead === best);
  const leansBack = !best.opens && (best.kind === "item" || LEANS_BACK.test(article.body.slice(best.start, best.end)));
  const before = leansBack ? sentences[at - 1] : undefined;
  const next = section[at + 1];
  const after = next && (!next.opens || next.kind === "code") ? next : undefined;
  return [best, ...introduced, before ?? best, ...asGood(candidate), ...withMissingWords(candidate), after ?? best];
}

/** Under a title or heading that asks what the visitor asks, the whole section is the answer. */
function isHeadedByQuestion({ features, isFact, match }: Candidate): boolean {
  const isShort = match.passage.article.passages.length <= 2;
  return isFact || features.headingIsQuestion >= 0.4 || (features.titleIsQuestion >= 0.3 && isShort);
}

function restOfSection({ match: { passage } }: Candidate): Sentence[] {
  const { passages } = passage.article;
  const following = passages[passage.id - passages[0]!.id + 1];
  return following && following.headings.at(-1) === passage.headings.at(-1) ? following.sentences : [];
}

function asGood({ match, words, at }: Candidate): Sentence[] {
  const { sentences } = match.passage;
  const scores = sentenceScores(match, words);
  return [sentences[at]!, ...sentences.filter((_, other) => scores[other]! >= AS_GOOD * scores[at]!)];
}

/** Where the best sentence gives a price or the like, only an earlier one can say what it is of. */
function withMissingWords({ match, words, at, features }: Candidate): Sentence[] {
  const { sentences } = match.passage;
  if (sentences[at]!.kind !== "prose") return [];
  const others = features.aspectFound > 0.5 ? match.sentences.slice(0, at) : match.sentences;
  return words.flatMap(({ role, weight }, word) => {
    const isMissing =
      role === "asked" && weight > 0.2 && Math.max(match.sentences[at]!.found[word]!, match.title.found[word]!) < 0.5;
    return (isMissing && sentences[others.findIndex(({ found }) => found[word]! > 0.5)]) || [];
  });
}
