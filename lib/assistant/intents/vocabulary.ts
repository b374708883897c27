import { STOP_WORDS } from "@/lib/search/data/function-words";
import { isHan } from "@/lib/search/split-words";
import { respellings } from "@/lib/search/word-forms";
import { frequencyOf } from "@/lib/search/word-frequency";
import type { PhraseBook } from "./data/phrase-book";
import { splitMessage } from "./split-message";

/** A word of a message, named by the first of its synonyms. `weight` is how much it says: a Han character, half a word. */
export type Word = { name: string; weight: number };

export type Vocabulary = { partsOf(text: string): string[]; wordsOf(parts: string[]): Word[] };

const FILLER = "";
const LONGEST_PHRASE = 7;
const MESSAGE_PARTS = 400;

export function phrasesIn(list = ""): string[] {
  return list
    .split(/[,\n]/)
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}

/** `alsoSpelt` holds further words that a misspelling may be mended to. */
export function vocabularyOf(books: PhraseBook[], alsoSpelt: string): Vocabulary {
  const names = new Map<string, string>();
  const keyOf = (phrase: string): string => splitMessage(phrase).join(" ");
  for (const { synonyms, fillers, examples, plain } of books) {
    // As the longest phrase wins, a counter-example hides the words within it.
    for (const phrase of phrasesIn(plain)) names.set(keyOf(phrase), keyOf(phrase));
    for (const filler of phrasesIn(fillers)) names.set(keyOf(filler), FILLER);
    for (const group of synonyms.split("\n").map(phrasesIn))
      for (const phrase of group) names.set(keyOf(phrase), group[0]!);
    const lists = Object.values(examples).flatMap((kinds) => Object.values(kinds));
    for (const word of lists.flatMap((list) => list.split(/[\s,]+/))) {
      if (/^\p{Script=Han}+$/u.test(word) && !keyOf(word).includes("_") && !names.has(keyOf(word)))
        names.set(keyOf(word), word);
    }
  }
  const spelling = spellingOf([...names.keys(), alsoSpelt].flatMap((key) => key.match(/[a-z]+/g) ?? []));
  // A turn asks for the same message's parts several times.
  let last = { text: "", parts: [] as string[] };
  return {
    partsOf(text) {
      if (text !== last.text) last = { text, parts: splitMessage(text).slice(0, MESSAGE_PARTS).flatMap(spelling) };
      return last.parts;
    },
    wordsOf: (parts) => nameWords(parts, names),
  };
}

function nameWords(parts: string[], names: Map<string, string>): Word[] {
  const words: Word[] = [];
  for (let at = 0; at < parts.length;) {
    let length = Math.min(LONGEST_PHRASE, parts.length - at);
    while (length > 1 && !names.has(parts.slice(at, at + length).join(" "))) length--;
    if (length === 1 && isOtherWord(parts, at, names)) length = 2;
    const phrase = parts.slice(at, (at += length));
    const name = names.get(phrase.join(" ")) ?? phrase.join("");
    if (name !== FILLER) words.push({ name, weight: weightOf(name) });
  }
  return words;
}

/** 券 is a coupon, but not in 证券. */
function isOtherWord(parts: string[], at: number, names: Map<string, string>): boolean {
  const [first = "", second = "", third = ""] = parts.slice(at, at + 3);
  if (!isHan(first) || !second || !frequencyOf(first + second) || names.has(`${second} ${third}`)) return false;
  return (
    ![first, second].every((part) => names.has(part)) &&
    ![first, second].some((part) => STOP_WORDS.has(part) && names.has(part))
  );
}

function weightOf(name: string): number {
  if (STOP_WORDS.has(name) || /^(?:\d+|x)$/.test(name) || /^(?:want|can|get|still|想|能|有没有)$/.test(name)) return 0;
  return name.length === 1 ? 0.5 : 1;
}

/** Mends a word that is no English word, when a slip, dropped vowels or a missing space leads to a known one. */
function spellingOf(knownWords: string[]): (word: string) => string[] {
  const known = new Set(knownWords);
  const bySkeleton = new Map(knownWords.toReversed().map((word) => [skeletonOf(word), word]));
  return (word) => {
    if (known.has(word) || !/^[a-z]{4,20}$/.test(word) || frequencyOf(word)) return [word];
    for (const spelling of respellings(word)) if (spelling.length > 3 && known.has(spelling)) return [spelling];
    const alike = skeletonOf(word).length > 3 && bySkeleton.get(skeletonOf(word));
    if (alike) return [alike];
    for (let cut = 2; cut < word.length - 1; cut++) {
      const halves = [word.slice(0, cut), word.slice(cut)];
      if (halves.every((half) => known.has(half))) return halves;
    }
    return [word];
  };
}

function skeletonOf(word: string): string {
  return word.replace(/(?!^)[aeiouy]/g, "").replace(/(.)\1+/g, "$1");
}
