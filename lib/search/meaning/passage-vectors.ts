import { setImmediate as nextTick } from "node:timers/promises";
import { sharedInstance } from "@/lib/config/shared-instance";
import type { Article, Passage } from "../library";
import type { IndexedPassage, SearchIndex } from "../search-index";
import { DIMENSIONS } from "./model-files";

export type Near = { passage: IndexedPassage; similarity: number };

const LONGEST_HOLD_MS = 15;

/** An edit makes new passages, so an old vector cannot be reached. */
const embedded = sharedInstance("vectors", () => new WeakMap<Passage, { bytes: Int8Array; lengths: number[] }>());

export function setVectors(passage: Passage, vectors: Int8Array[]): void {
  const bytes = new Int8Array(vectors.length * DIMENSIONS);
  vectors.forEach((vector, at) => bytes.set(vector, at * DIMENSIONS));
  embedded.set(passage, {
    bytes,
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
  const own = embedded.get(passage);
  return own?.lengths.map((length, at) => dot(vector, own.bytes, at * DIMENSIONS) / length);
}

/** Best first, each by its nearest text. */
export async function nearest(index: SearchIndex, vector: Float32Array, limit: number): Promise<Near[]> {
  const best: Near[] = [];
  let pausedAt = performance.now();
  for (const { passages } of index.articles.values()) {
    for (const passage of passages) {
      const similarity = Math.max(...(similarities(vector, passage) ?? []));
      if (similarity <= (best[limit - 1]?.similarity ?? -1)) continue;
      best.splice(best.findLastIndex((near) => near.similarity >= similarity) + 1, 0, { passage, similarity });
      best.splice(limit);
    }
    if (performance.now() - pausedAt > LONGEST_HOLD_MS) pausedAt = await nextTick().then(() => performance.now());
  }
  return best.filter(({ passage }) => isLive(index, passage.article));
}

function dot(vector: Float32Array, bytes: Int8Array, from: number): number {
  let sum = 0;
  for (let at = 0; at < DIMENSIONS; at++) sum += vector[at]! * bytes[from + at]!;
  return sum;
}
