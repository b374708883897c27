import { hash } from "node:crypto";
import { stemmer } from "stemmer";
import { foldText } from "@/lib/search/fold-text";

/** In characters of a term's hash. Of the terms that were never fitted, one in a hundred is taken for another. */
export const KEY_LENGTH = 3;
const PIECE = 0.4;

/** How much of each term a text has. Unknown terms count too, so that a familiar word in a strange message says little. */
export function wordFeatures(text: string): { key: string; value: number }[] {
  const plain = foldText(text).replace(/['’]/g, "");
  const words = plain.match(/\p{Script=Han}|[a-z]{1,24}|\d+|[@%\p{Sc}]/gu) ?? [];
  // Figures differ in every message, but their length tells a count from a telephone number.
  const stems = words.map((word) => (/\d/.test(word) ? "0".repeat(Math.min(word.length, 5)) : stemmer(word)));
  const pairs = [...stems, "$"].map((stem, at) => `${stems[at - 1] ?? "^"} ${stem}`);
  // Pieces of words outlast a slip of the finger.
  const pieces = words
    .filter((word) => /[a-z]/.test(word))
    .flatMap((word) => Array.from(word.slice(1), (_, at) => `~${`<${word}>`.slice(at, at + 4)}`));
  const terms = [...new Set([...stems, ...pairs, ...pieces])];
  const sizes = terms.map((term) => (term.startsWith("~") ? PIECE : 1));
  const length = Math.hypot(...sizes);
  return terms.map((term, at) => ({
    key: hash("sha1", term, "base64").slice(0, KEY_LENGTH),
    value: sizes[at]! / length,
  }));
}
