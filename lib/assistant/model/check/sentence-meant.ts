import { foldText } from "@/lib/search/fold-text";
import { indexTermsOf } from "@/lib/search/terms";
import type { Source } from "../source";

const LEAST_TERMS = 3;
const LEAST_SHARE = 0.6;

/**
 * Small models word a sentence that they were shown, and then number their own sentences 1, 2, 3 in place of citing.
 * This is the one that has most of the wording's terms, if it has more of them than all the cited ones together.
 */
export function sentenceMeant(wording: string, cited: Source[], read: readonly Source[]): Source | undefined {
  const said = new Set(indexTermsOf(foldText(wording)));
  const sharedWith = (sources: Source[]): number =>
    new Set(sources.flatMap(({ text }) => indexTermsOf(foldText(text))).filter((term) => said.has(term))).size;
  const [best] = read
    .map((source) => ({ source, shared: sharedWith([source]) }))
    .sort((one, other) => other.shared - one.shared);
  const needed = Math.max(LEAST_TERMS, said.size * LEAST_SHARE, sharedWith(cited) + 1);
  return best && best.shared >= needed ? best.source : undefined;
}
