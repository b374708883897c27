import type { WordClass } from "./word-frequency";
import { parseQuery } from "./words/parse-query";

/** A question's telling words as the search reads them. `aspect` is set on those that ask for a price, a time or such. */
export function questionWords(question: string): { text: string; wordClass: WordClass; aspect?: string }[] {
  return parseQuery(question).words.map(({ text, wordClass, aspect }) => ({ text, wordClass, aspect: aspect?.name }));
}
