import { setImmediate as nextTick } from "node:timers/promises";
import { sharedInstance } from "@/lib/config/shared-instance";
import type { Article, Passage } from "../library";
import type { IndexedPassage, SearchIndex } from "../search-index";
import { DIMENSIONS } from "./model-files";

type Near = { passage: IndexedPassage; similarity: number };

const LONGEST_HOLD_MS = 15;
const SCALE = 100_000;

/** An edit makes new passages, so an old vector cannot be reached. */
const embedded = sharedInstance("vectors", () => new WeakMap<Passage, { words: Int32Array; lengths: number[] }>());

export function setVectors(passage: Passage, vectors: Int8Array[]): void {
  const bytes = new Int8Array(vectors.length * DIMENSIONS);
  vectors.forEach((vector, at) => bytes.set(vector, at * DIMENSIONS));
  embedded.set(passage, {
    words: new Int32Array(bytes.buffer),
    lengths: vectors.map((vector) => Math.sqrt(vector.reduce((sum, x) => sum + x * x, 0))),
  });
}

export function isEmbedded(passage: Passage): boolean {
  return embedded.has(passage);
}

export function isLive(index: SearchIndex, article: Article): boolean {
  return index.articles.get(article.card.slug) === article;
}

/** A cosine for each of the passage's `textsToEmbed`. Undefined while it is not embedded. */
export function similarities(vector: Float32Array, passage: Passage): number[] | undefined {
  return cosines(toWhole(vector), passage);
}

/** Best first, each by its nearest text. */
export async function nearest(
  index: SearchIndex,
  vector: Float32Array,
  limit: number,
  handicap?: (article: Article) => number,
): Promise<Near[]> {
  const best: Near[] = [];
  const whole = toWhole(vector);
  let pausedAt = performance.now();
  for (const { passages } of index.articles.values()) {
    for (const passage of passages) {
      const least = best[limit - 1]?.similarity ?? -1;
      let similarity = Math.max(...(cosines(whole, passage) ?? []));
      if (similarity > least) similarity -= handicap?.(passage.article) ?? 0;
      if (similarity <= least) continue;
      best.splice(best.findLastIndex((near) => near.similarity >= similarity) + 1, 0, { passage, similarity });
      best.splice(limit);
    }
    if (performance.now() - pausedAt > LONGEST_HOLD_MS) pausedAt = await nextTick().then(() => performance.now());
  }
  return best.filter(({ passage }) => isLive(index, passage.article));
}

function cosines(whole: Int32Array, passage: Passage): number[] | undefined {
  const own = embedded.get(passage);
  return own?.lengths.map((length, at) => dot(whole, own.words, (at * DIMENSIONS) / 4) / length / SCALE);
}

function toWhole(vector: Float32Array): Int32Array {
  return Int32Array.from(vector, (value) => Math.round(value * SCALE));
}

/** In integers, four bytes a read: a large site has a hundred million of them. */
function dot(whole: Int32Array, words: Int32Array, from: number): number {
  let sum = 0;
  for (let at = 0; at < whole.length; at += 4) {
    const word = words[from++]!;
    sum = (sum + Math.imul(whole[at]!, (word << 24) >> 24) + Math.imul(whole[at + 1]!, (word << 16) >> 24)) | 0;
    sum = (sum + Math.imul(whole[at + 2]!, (word << 8) >> 24) + Math.imul(whole[at + 3]!, word >> 24)) | 0;
  }
  return sum;
}
