import type { QueryWord } from "./query";
import type { SearchIndex } from "../search-index";
import { isHan } from "../split-words";
import { stem } from "../stem";
import { indexTermsOf, requiredTermsOf } from "../terms";
import { respellings } from "./word-forms";
import { frequencyOf, type WordClass } from "../word-frequency";

/** One way in which a word may appear. With `inPart`, some of the terms earn their share of the credit. */
export type Form = { terms: number[]; size: number; credit: number; inPart: boolean; isOwn: boolean };

/** A query word as one index could hold it. `weight`, about 0 to 1, is how much it matters to find it. */
export type SoughtWord = QueryWord & { forms: Form[]; weight: number };

const CREDIT = { characters: 0.5, shape: 0.85, label: 0.65 };
const CLASS_WEIGHT: Record<WordClass, number> = { thing: 1, name: 0.85, quality: 0.85, action: 0.7, filler: 0.3 };
const ASPECT_WEIGHT = 0.6;
const KIND_WEIGHT = 0.5;
/** Added to a site's passages, so that a word in two of five is not taken for a common one. */
const UNSEEN_PASSAGES = 30;
const SHORTEST_RESPELT = 4;
/** Short stems are a slip away from other words: "pagin", of "pagination", from "pain". */
const SHORTEST_RESPELT_STEM = 7;
const MOST_RESPELT = 4;

const phraseTerms = new Map<string, string[]>();

export function seekWords(index: SearchIndex, words: QueryWord[]): SoughtWord[] {
  let respelt = 0;
  return words.map((word, at) => {
    let forms = word.aspect ? aspectForms(index, word) : wordForms(index, word.text);
    if (!word.aspect && !isHan(word.text)) {
      if (forms.length === 0 && word.role !== "context" && respelt++ < MOST_RESPELT)
        forms = mendedForms(index, word.text);
      // "wi fi" for "wifi".
      for (const joined of [words[at - 1]?.text + word.text, word.text + words[at + 1]?.text]) {
        if (/^[a-z\d]+$/.test(joined)) forms.push(...form(index, [stem(joined)], 1, { isOwn: true }));
      }
    }
    // Spelt out: a spread gives objects that are several times slower to make and to read.
    const { text, role, wordClass, zipf, aspect, isKind, qualifies } = word;
    return { text, role, wordClass, zipf, aspect, isKind, qualifies, forms, weight: weightOf(index, word, forms) };
  });
}

/** 1 for a term that no passage holds, near 0 for one that all do. */
function rarity(index: SearchIndex, passages: number): number {
  const total = index.passageCount + UNSEEN_PASSAGES;
  return Math.log(total / (passages + 1)) / Math.log(total);
}

function weightOf(index: SearchIndex, { aspect, wordClass, zipf, text, isKind }: QueryWord, forms: Form[]): number {
  if (aspect) return ASPECT_WEIGHT;
  const whole = forms.find(({ terms, size, credit }) => terms.length === size && credit > CREDIT.characters);
  const passages = whole ? Math.min(...whole.terms.map((term) => index.postings.count(term))) : 0;
  const rarityAtLarge = Math.min(1, Math.max(0.15, (7 - zipf) / 4));
  const length = isHan(text) ? Math.sqrt(text.length / 2) : 1;
  return rarity(index, passages) * rarityAtLarge ** 0.6 * CLASS_WEIGHT[wordClass] * length * (isKind ? KIND_WEIGHT : 1);
}

function wordForms(index: SearchIndex, text: string): Form[] {
  const characters = isHan(text) && text.length > 1 ? indexTermsOf(text).filter((term) => term.length === 1) : [];
  return [
    ...form(index, requiredTermsOf(text), 1, { inPart: true, isOwn: true }),
    ...form(index, characters, (CREDIT.characters * characters.length) / text.length, { inPart: true }),
  ];
}

function aspectForms(index: SearchIndex, { aspect }: QueryWord): Form[] {
  return [
    ...(aspect?.shape ? form(index, [aspect.shape], CREDIT.shape) : []),
    ...(aspect?.written ?? []).flatMap((phrase) => phraseForm(index, phrase, aspect?.shape ? CREDIT.label : 1)),
  ];
}

/** A real word that the site lacks is not a slip of the hand: "parking" must not become "packing". */
function mendedForms(index: SearchIndex, text: string): Form[] {
  if (text.length < SHORTEST_RESPELT || !/^[a-z]{1,20}$/.test(text) || frequencyOf(text)) return [];
  for (const respelling of respellings(text)) {
    const isWord = frequencyOf(respelling) ?? index.idOf(respelling);
    const forms = isWord ? wordForms(index, respelling) : [];
    if (forms.length > 0) return forms;
  }
  for (const respelling of stem(text).length >= SHORTEST_RESPELT_STEM ? respellings(stem(text)) : []) {
    if (index.idOf(respelling)) return form(index, [respelling], 1, { isOwn: true });
  }
  return [];
}

function phraseForm(index: SearchIndex, phrase: string, credit: number): Form[] {
  let terms = phraseTerms.get(phrase);
  if (!terms) phraseTerms.set(phrase, (terms = requiredTermsOf(phrase)));
  // Without its stop word, "log in" is only "log".
  return form(index, terms, phrase.includes(" ") && terms.length === 1 ? credit * 0.6 : credit);
}

function form(index: SearchIndex, written: string[], credit: number, { inPart = false, isOwn = false } = {}): Form[] {
  const distinct = written.length > 1 ? [...new Set(written)] : written;
  const terms = distinct.map((term) => index.idOf(term)).filter((id) => id !== undefined);
  const isPossible = terms.length > 0 && (inPart || terms.length === distinct.length);
  return isPossible ? [{ terms, size: distinct.length, credit, inPart, isOwn }] : [];
}
