import type { Sentence } from "@/lib/search/cut-passages";

/** The sentence at a place, with as many of its neighbours as fit: first the rest of its paragraph. */
export function around(sentences: Sentence[], at: number, fits: (run: Sentence[]) => boolean): Sentence[] {
  let [from, to] = [at, at + 1];
  while (from > 0 && !sentences[from]!.opens && fits(sentences.slice(from - 1, to))) from--;
  while (to < sentences.length && fits(sentences.slice(from, to + 1))) to++;
  while (from > 0 && fits(sentences.slice(from - 1, to))) from--;
  return sentences.slice(from, to);
}
