import type { Passage } from "@/lib/search/library";
import { similarities } from "@/lib/search/meaning/passage-vectors";
import type { Evidence } from "@/lib/search/evidence";
import type { Taught } from "../taught";
import { vectorOf } from "./lesson-vectors";

/** The embedder's cosines lie close together: about 0.6 for any two texts, and 0.8 for a good match. */
const USUAL_COSINE = 0.7;
const VERY_NEAR = 1.5;
/** A sentence under its own question lies about this much nearer to that question than it would on a page. */
const UNDER_ITS_QUESTION = 1;
const NEAREST_RIVALS = 5;

export function nearnessToWordings(asked: Float32Array, { wordings }: Taught): number[] {
  return wordings.map(({ text }) => scaled([cosine(asked, vectorOf(text)!)]));
}

export function nearnessToAnswer(asked: Float32Array, { sentences }: Taught): number {
  return scaled(sentences.map((sentence) => cosine(asked, vectorOf(sentence)!)));
}

/**
 * A cosine alone says little, so the rest of the site is the yardstick: a message that is nearer than the wording is
 * to some other passage is probably about that passage.
 */
export function compareMeaning(
  asked: Float32Array,
  wording: Float32Array,
  lesson: Taught,
  { twins, rivals }: Record<"twins" | "rivals", Passage[]>,
): Evidence {
  const own = lesson.tied?.passages ?? twins;
  const toWordings = nearnessToWordings(asked, lesson);
  const toPassages = (vector: Float32Array): number =>
    own.length > 0
      ? scaled(own.flatMap((passage) => similarities(vector, passage) ?? []))
      : nearnessToAnswer(vector, lesson) - UNDER_ITS_QUESTION;
  const nearest = rivals
    .map((passage) => ({ passage, near: scaled(similarities(asked, passage)) }))
    .sort((one, other) => other.near - one.near)
    .slice(0, NEAREST_RIVALS)
    .map(({ passage, near }) => ({ near, gain: near - scaled(similarities(wording, passage)) }));
  return {
    near: Math.max(...toWordings),
    veryNear: Math.max(0, Math.max(...toWordings) - VERY_NEAR),
    nearAll: mean(toWordings),
    nearAnswer: nearnessToAnswer(asked, lesson),
    nearPassage: toPassages(asked),
    wordingNearPassage: toPassages(wording),
    nearRival: nearest[0]?.near ?? 0,
    nearRivals: mean(nearest.map(({ near }) => near)),
    nearerRival: nearest[0]?.gain ?? 0,
  };
}

function cosine(one: Float32Array, other: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += one[at]! * other[at]!;
  return sum;
}

function scaled(cosines: number[] = []): number {
  return cosines.length > 0 ? (Math.max(...cosines) - USUAL_COSINE) * 10 : 0;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}
