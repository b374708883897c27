import type { Sentence } from "@/lib/search/cut-passages";
import { type Candidate, sentenceScores } from "./rank-candidates";

/** A sentence that scores this share of the best one's is as good an answer. */
const AS_GOOD = 0.85;
const LEANS_BACK =
  /^(?:it|its|this|that|these|those|they|he|she|his|her|their|however|but|otherwise|so|then)\b|^[它他她这這该該其此但]/i;

/** The sentences of a passage that answer, the most needed first. */
export function chooseSentences({ match, words, at, features }: Candidate, isHeadedByQuestion: boolean): Sentence[] {
  const { sentences, article, id } = match.passage;
  const following = article.passages[id - article.passages[0]!.id + 1];
  const sameSection = following?.headings.at(-1) === match.passage.headings.at(-1) ? (following?.sentences ?? []) : [];
  const onward = [...sentences, ...sameSection];
  const best = sentences[at]!;
  // Under a heading that asks what the visitor asks, the answer starts at the top.
  if (isHeadedByQuestion) return features.aspectFound > 0 && best.kind !== "prose" ? equals() : [best, ...onward];

  function equals(): Sentence[] {
    const scores = sentenceScores(match, words);
    return [best, ...sentences.filter((_, other) => scores[other]! >= AS_GOOD * scores[at]!)];
  }

  const completing = words.flatMap(({ role, weight }, word) => {
    const isMissing =
      role === "asked" && weight > 0.2 && match.sentences[at]!.found[word]! < 0.5 && match.title.found[word]! < 0.5;
    return isMissing && best.kind === "prose"
      ? (sentences[match.sentences.findIndex(({ found }) => found[word]! > 0.5)] ?? [])
      : [];
  });
  const introduced = onward.filter(({ lead }) => lead === best);
  const before =
    !best.opens && (best.kind === "item" || LEANS_BACK.test(article.body.slice(best.start, best.start + 12)))
      ? sentences[at - 1]
      : undefined;
  const next = onward[at + 1];
  const after = next && (!next.opens || next.kind === "code") ? next : undefined;
  return [best, ...introduced, before ?? best, ...equals(), ...completing, after ?? best];
}
