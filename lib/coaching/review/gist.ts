import { foldText } from "@/lib/search/fold-text";
import { dot } from "@/lib/search/meaning/dot";
import { questionWords } from "@/lib/search/question-words";
import { isHan, splitWords } from "@/lib/search/split-words";
import { stem } from "@/lib/search/stem";
import { termsOf } from "@/lib/search/terms";
import type { WordClass } from "@/lib/search/word-frequency";

type Term = { text: string; wordClass: WordClass };

/** A question as it is compared with others. */
export type Gist = {
  words: string[];
  /** Without "the", "can" and the like. */
  telling: string[];
  /** The words that say what it is about. */
  terms: Term[];
  /** What it asks of its subject: a price, a duration, an address. */
  aspects: string;
  direction?: Float32Array;
};

/** The least likeness of two questions that are one. */
export const SAME = { byMeaning: 0.82, byWords: 0.6 };
/** In one conversation a looser likeness will do. */
export const AGAIN = { byMeaning: 0.78, byWords: 0.34 };
const LONGEST_SWAP = 2;
/** "Deliver" for "ship" is the one kind of swap that often changes nothing. */
const SWAPPED_VERBS = 0.88;
const A_NUMBER = /^[\p{N}〇一二两三四五六七八九十百千万]+$/u;

export function gistOf(question: string, vector?: ArrayLike<number>): Gist {
  const words = questionWords(question);
  const terms = words
    .filter(({ aspect, wordClass }) => !aspect && wordClass !== "filler")
    .map(({ text, wordClass }): Term => ({ text: baseOf(text), wordClass: A_NUMBER.test(text) ? "name" : wordClass }));
  const aspects = words.flatMap(({ aspect }) => aspect ?? []).sort();
  const direction = vector && toUnit(Float32Array.from(vector));
  return {
    words: splitWords(foldText(question)).map(baseOf),
    telling: termsOf(question),
    terms,
    aspects: aspects.join(),
    direction,
  };
}

/**
 * From 0 to 1, and 0 for two questions that need two answers. Vectors put "open on Saturday?" nearer to "open on
 * Sunday?" than to most of its own rewordings, so words say what must stay apart and meaning only what may join.
 */
export function likeness(one: Gist, other: Gist, least = SAME): number {
  if (one.aspects !== other.aspects) return 0;
  const [onlyHere, onlyThere] = [lackedBy(other, one), lackedBy(one, other)];
  const unshared = [...onlyHere, ...onlyThere];
  if (unshared.some(({ wordClass }) => wordClass === "name")) return 0;
  const shared = one.terms.length - onlyHere.length;
  if (unshared.length === 0) return shared > 0 || one.aspects || one.words.join() === other.words.join() ? 1 : 0;

  const overlap = shared / (shared + unshared.length);
  const cosine = one.direction && other.direction ? dot(one.direction, other.direction) : 0;
  if (overlap < least.byWords && cosine < least.byMeaning) return 0;
  if (isSwap(one.words, other.words) || isSwap(one.telling, other.telling)) {
    const areVerbs = [onlyHere, onlyThere].some((own) => own.length === 1 && own[0]!.wordClass === "action");
    return areVerbs && cosine >= SWAPPED_VERBS ? cosine : 0;
  }
  return Math.max(overlap, cosine);
}

/** Who rewords a question changes its frame. The same frame around other words is another question. */
function isSwap(one: string[], other: string[]): boolean {
  const [shortest, longest] = [Math.min(one.length, other.length), Math.max(one.length, other.length)];
  let [head, tail] = [0, 0];
  while (head < shortest && one[head] === other[head]) head++;
  while (head + tail < shortest && one.at(-1 - tail) === other.at(-1 - tail)) tail++;
  const [here, there] = [one, other].map((words) => words.slice(head, words.length - tail)) as [string[], string[]];
  const isFramed = head + tail > 0 && head + tail < shortest && longest - head - tail <= LONGEST_SWAP;
  return isFramed && !here.some((word) => there.includes(word));
}

/** Chinese has no spaces, so a word may be cut otherwise in another sentence: 停车 is in 停车场. */
function lackedBy({ words, terms }: Gist, source: Gist): Term[] {
  return source.terms.filter(({ text, wordClass }) => {
    if (words.includes(text) || terms.some((term) => term.text === text)) return false;
    if (!isHan(text) || wordClass === "name") return true;
    return !words.join("").includes(text) && !terms.some((term) => term.text.length > 1 && text.includes(term.text));
  });
}

function baseOf(word: string): string {
  return isHan(word) ? word : stem(word);
}

function toUnit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector));
  return vector.map((value) => value / length);
}
