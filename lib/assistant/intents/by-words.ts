import { stemmer } from "stemmer";
import { sharedInstance } from "@/lib/config/shared-instance";
import { foldText } from "@/lib/search/fold-text";
import { EXAMPLES } from "./examples/all-examples";
import { type Features, fitLinear, scoresOf } from "./linear-model";

const FITTING = { passes: 8, step: 3, decay: 0.02 };
const BIAS = 0.3;

/** A score for each intent. The model is fitted to the examples at first use. */
export async function scoreByWords(text: string): Promise<number[]> {
  return (await sharedInstance("intents-by-words", fit))(text);
}

async function fit(): Promise<(text: string) => number[]> {
  const examples = EXAMPLES.map(({ text, label }) => ({ terms: termsOf(text), label }));
  const known = new Map<string, { place: number; uses: number }>();
  for (const term of examples.flatMap(({ terms }) => terms)) {
    if (!known.has(term)) known.set(term, { place: known.size + 1, uses: 0 });
    known.get(term)!.uses++;
  }
  const rows = examples.map(({ terms, label }) => ({ ...featuresOf(terms), label }));
  const weights = await fitLinear(rows, known.size + 1, FITTING);
  return (text) => scoresOf(weights, featuresOf(termsOf(text)));

  /** Unknown terms count towards the length, so that a familiar word in a strange message says little. */
  function featuresOf(terms: string[]): Features {
    const length = Math.hypot(...terms.map(weightOf));
    const seen = terms.filter((term) => known.has(term));
    return {
      places: [0, ...seen.map((term) => known.get(term)!.place)],
      values: [BIAS, ...seen.map((term) => weightOf(term) / length)],
    };
  }

  function weightOf(term: string): number {
    return Math.log(examples.length / ((known.get(term)?.uses ?? 0) + 1)) * (term.startsWith("~") ? 0.4 : 1);
  }
}

/** Stems and Han characters, their pairs, and pieces of words, which outlast a slip of the finger. */
function termsOf(text: string): string[] {
  const plain = foldText(text).replace(/['’]/g, "");
  const words = plain.match(/\p{Script=Han}|[a-z]{1,24}|\d+|[@%\p{Sc}]/gu) ?? [];
  // Figures differ in every message, but their length tells a count from a telephone number.
  const stems = words.map((word) => (/\d/.test(word) ? "0".repeat(Math.min(word.length, 5)) : stemmer(word)));
  const pairs = [...stems, "$"].map((stem, at) => `${stems[at - 1] ?? "^"} ${stem}`);
  const pieces = words
    .filter((word) => /[a-z]/.test(word))
    .flatMap((word) => Array.from(word.slice(1), (_, at) => `~${`<${word}>`.slice(at, at + 4)}`));
  return [...new Set([...stems, ...pairs, ...pieces])];
}
