import { STOP_WORDS } from "./data/function-words";
import { foldText } from "./fold-text";
import { isHan, runsOf, splitWords } from "./split-words";
import { stem } from "./stem";

/** The content words of a text: English stemmed, Chinese simplified and cut into words, with no stop words. */
export function termsOf(text: string): string[] {
  return splitWords(foldText(text))
    .filter((word) => !STOP_WORDS.has(word))
    .map((word) => (isHan(word) ? word : stem(word)));
}

/**
 * What the index keeps of folded text, in order. Chinese is kept as characters and pairs of them, so that a word is
 * found however its neighbours would have it cut.
 */
export function indexTermsOf(folded: string): string[] {
  const terms: string[] = [];
  for (const run of runsOf(folded)) {
    if (!isHan(run)) {
      if (!STOP_WORDS.has(run)) terms.push(stem(run));
      continue;
    }
    for (let at = 0; at < run.length; at++) {
      if (!STOP_WORDS.has(run[at]!)) terms.push(run[at]!);
      if (at + 1 < run.length) terms.push(run.slice(at, at + 2));
    }
  }
  return terms;
}

/** The index terms that must all be present for a folded word or phrase to be. */
export function requiredTermsOf(phrase: string): string[] {
  if (phrase.startsWith("#")) return [phrase];
  const terms = indexTermsOf(phrase);
  return isHan(phrase) && phrase.length > 1 ? terms.filter((term) => term.length > 1) : terms;
}
