import type { PassageMatch } from "./match-passages";
import type { PartMatch } from "./scanner";
import { isTopical } from "./query";
import type { SoughtWord } from "./seek-words";

/** The evidence, mostly from 0 to 1, that one sentence answers the question. Shares are of the words' weight. */
export type WordEvidence = {
  /** The share of the question found in the sentence, its headings or its title. */
  inSentence: number;
  /** The same with the sentences on either side; then with the whole passage, and the whole article. */
  nearby: number;
  inPassage: number;
  inArticle: number;
  inTitle: number;
  inHeading: number;
  /** The share of the title that the question has, and the same of the sentence. */
  titleAsked: number;
  sentenceAsked: number;
  /** The title or heading and the question each hold the other, as on a page of questions and answers. */
  titleIsQuestion: number;
  headingIsQuestion: number;
  /** The share of the question that the passage keeps returning to. */
  repeated: number;
  inOrder: number;
  /** Weight, not a share: five words found say more than one. */
  weightFound: number;
  foundBeyondTitle: number;
  weightMissing: number;
  /** The article is on the subject, but not on what is asked of it. */
  restMissing: number;
  /** The weight of the weightiest word of each kind that is missing. */
  nameMissing: number;
  thingMissing: number;
  wordElsewhere: number;
  wordMissing: number;
  /** A question tends to end on what it wants to know. */
  lastWordMissing: number;
  numberMissing: number;
  /** The share found of what the question is about, leaving out what is asked of it. */
  topicFound: number;
  aspectFound: number;
  /** As on a price list: the title or heading names the aspect, and the sentence gives it. */
  aspectHeaded: number;
  aspectMissing: number;
  subjectMissing: number;
  contextFound: number;
};

/** What a word counts for when it is only in the next sentence or the one before. */
const NEIGHBOUR = 0.8;
/** What a missing word of a remark beside the question counts for. */
const ASIDE = 0.15;

export function weighWords(match: PassageMatch, at: number, words: SoughtWord[]): WordEvidence {
  const { title, heading, outerHeadings, sentences, passage } = match;
  const inArticle = match.inArticle();
  const sentence = sentences[at]!;
  const above = strongest([title, outerHeadings, heading]);
  const here = strongest([title, outerHeadings, heading, sentence]);
  const inPassage = strongest([title, outerHeadings, heading, ...sentences]);
  const around = strongest(
    passage.sentences[at]!.kind === "prose" ? sentences.slice(Math.max(0, at - 1), at + 2) : [sentence],
  );
  const near = here.map((found, word) => Math.max(found, NEIGHBOUR * around[word]!));

  const weightsOf = (role: string, test: (word: SoughtWord) => unknown = () => true): number[] =>
    words.map((word) => (word.role === role && test(word) ? word.weight : 0));
  const own = weightsOf("asked");
  const asked = weightsOf("aside").map((weight, word) => own[word]! + weight * Math.max(ASIDE, near[word]!));
  const beyondTitle = asked.map((weight, word) => weight * (1 - title.found[word]!));
  const mentions = words.map((_, word) => sentences.reduce((count, { found }) => count + found[word]!, 0));
  const last = words.findLastIndex((word) => word.role === "asked" && isTopical(word));
  const aspects = weightsOf("asked", ({ aspect }) => aspect);

  return {
    inSentence: share(asked, here),
    nearby: share(asked, near),
    inPassage: share(asked, inPassage),
    inArticle: share(asked, inArticle),
    inTitle: share(asked, title.found),
    inHeading: share(asked, heading.found),
    titleAsked: title.echoed,
    sentenceAsked: sentence.echoed,
    titleIsQuestion: title.echoed * share(asked, title.found),
    headingIsQuestion: heading.echoed * share(asked, above),
    repeated: share(
      asked,
      mentions.map((count) => count / (count + 2)),
    ),
    inOrder: Math.max(sentence.inOrder, title.inOrder, heading.inOrder),
    weightFound: Math.log1p(total(asked, near)),
    foundBeyondTitle: Math.log1p(total(beyondTitle, near)),
    weightMissing: Math.log1p(total(asked) - total(asked, inPassage)),
    restMissing: (title.echoed * (total(beyondTitle) - total(beyondTitle, near))) / (total(beyondTitle) + 0.2),
    nameMissing: worst(
      weightsOf("asked", ({ wordClass }) => wordClass === "name"),
      inPassage,
    ),
    thingMissing: worst(
      weightsOf("asked", ({ wordClass, aspect }) => wordClass === "thing" && !aspect),
      inPassage,
    ),
    wordElsewhere: worst(
      own.map((weight, word) => weight * inArticle[word]!),
      inPassage,
    ),
    wordMissing: worst(own, near),
    lastWordMissing: last < 0 ? 0 : own[last]! * (1 - inPassage[last]!),
    numberMissing: Math.sign(
      worst(
        weightsOf("asked", ({ text }) => /^\d/.test(text)),
        inPassage,
      ),
    ),
    topicFound: share(weightsOf("asked", isTopical), inPassage, 1),
    aspectFound: share(aspects, sentence.found),
    aspectHeaded: share(aspects, above) * share(aspects, sentence.found),
    aspectMissing: 1 - share(aspects, here, 1),
    subjectMissing: 1 - share(weightsOf("subject"), near, 1),
    contextFound: share(weightsOf("context"), inPassage),
  };
}

/** For each word, its best match in any of the parts. */
export function strongest(parts: PartMatch[]): number[] {
  const best = parts[0]!.found.slice();
  for (const { found } of parts) {
    for (let word = 0; word < best.length; word++) best[word] = Math.max(best[word]!, found[word]!);
  }
  return best;
}

export function total(weights: number[], found?: readonly number[]): number {
  let sum = 0;
  for (let word = 0; word < weights.length; word++) sum += weights[word]! * (found ? found[word]! : 1);
  return sum;
}

function share(weights: number[], found: readonly number[], withNoWords = 0): number {
  const all = total(weights);
  return all > 0 ? total(weights, found) / all : withNoWords;
}

function worst(weights: number[], found: readonly number[]): number {
  return weights.reduce((most, weight, word) => Math.max(most, weight * (1 - found[word]!)), 0);
}
