import { foldText } from "./fold-text";
import { isHan, runsOf } from "./split-words";
import { stem } from "./stem";
import { indexTermsOf, requiredTermsOf } from "./terms";
import { frequencyOf } from "./word-frequency";
import { parseQuery } from "./words/parse-query";
import { impliedTermsOf, respellings } from "./words/word-forms";

/** `forms` are its index terms, and then those of each word that it may be a slip for. */
export type Word = { text: string; weight: number; isThing: boolean; isName: boolean; forms: string[][] };

/** A message or a wording, taken apart. */
export type Words = {
  text: string;
  /** What it is about. */
  words: Word[];
  /** What it asks of that: a price, the hours. */
  aspects: string[];
  terms: Set<string>;
  /** Every word or Han character, the smallest included. */
  frame: Set<string>;
};

const A_DAY_OR_FIGURE = /^(?:周[一二三四五六日]$|\d)/;
const CAPITALISED = /(?<=[a-z,] )[A-Z][a-z]{2,}/g;
const SLIPS = { shortest: 5, longest: 16 };

export function wordsOf(text: string): Words {
  const { words } = parseQuery(text);
  const capitalised = new Set(text.match(CAPITALISED)?.map(foldText));
  return {
    text,
    words: words
      .filter(({ aspect }) => !aspect)
      .map(({ text, wordClass, zipf, role }) => ({
        text,
        weight: (Math.max(0.5, 7 - zipf) / 4) * (wordClass === "filler" ? 0.15 : 1) * (role === "aside" ? 0.5 : 1),
        isThing: wordClass === "thing" || wordClass === "name",
        isName: frequencyOf(text)?.wordClass === "name" || A_DAY_OR_FIGURE.test(text) || capitalised.has(text),
        forms: [requiredTermsOf(text), ...slipsOf(text)],
      })),
    aspects: words.flatMap(({ aspect }) => aspect?.name ?? []),
    terms: termsIn(text),
    frame: new Set(runsOf(foldText(text)).flatMap((run) => (isHan(run) ? [...run] : stem(run)))),
  };
}

export function termsIn(text: string): Set<string> {
  const folded = foldText(text);
  return new Set([...indexTermsOf(folded), ...impliedTermsOf(folded)]);
}

/** 0 to 1. Chinese words that share a character, as 早饭 and 早餐 do, are often one thing; names that do are not. */
export function presence({ text, forms, isName }: Word, terms: Set<string>): number {
  if (forms.some((form) => form.every((term) => terms.has(term)))) return 1;
  return isHan(text) && !isName ? (0.8 * [...text].filter((one) => terms.has(one)).length) / text.length : 0;
}

function slipsOf(word: string): string[][] {
  const maySlip = /^[a-z]+$/.test(word) && word.length >= SLIPS.shortest && word.length <= SLIPS.longest;
  return maySlip && !frequencyOf(word) ? [...respellings(word)].filter(frequencyOf).map((one) => [stem(one)]) : [];
}
