import { foldText } from "@/lib/search/fold-text";
import { LONGEST_ENTRY, lookUp, stem } from "./lexicon";
import { readFigure } from "./read-figure";
import type { Token } from "./token";

/** Web addresses, email addresses and bare domains. They are compared letter for letter. */
const ADDRESS =
  /((?:[a-z][a-z0-9+]{1,15}:\/\/|mailto:|tel:)[!#-'*-;=?-Z^-z|~]*[\w/=#]|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|(?<![\w-])(?:[a-z0-9-]+\.)+[a-z]{2,}(?:\/[\w./?=&%#-]*[\w/])?)/i;
const LETTERS = /(?:(?!\p{Script=Han})[\p{L}\p{M}])(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])*/uy;
const PHRASE = /[a-z]+(?:[ -][a-z]+\b){0,3}/y;
const HAN = /\p{Script=Han}/u;
/** 不到 is "under" before a figure, and a negation anywhere else: 寄不到. */
const NOT_REACHED = /不(?=到(?!\s*[\d一二两三四五六七八九十百千半]))/g;
const WORDS = new Intl.Segmenter("zh", { granularity: "word" });

type Read = { token?: Token; length: number };

/** Takes plain text, and spells each figure, qualifier and word one way. */
export function tokenise(text: string): Token[] {
  const tokens = text
    .normalize("NFKC")
    .split(ADDRESS)
    .flatMap((part, index): Token[] =>
      index % 2 ? [{ type: "figure", key: `address.web ${part}` }] : scan(spellOut(part)),
    );
  return underNegation(tokens.map((token, index) => inContext(token, tokens[index - 1], tokens[index + 1])));
}

/** "Not any" is a plain "not", while "not all" and "not always" say less than "not" does. */
function underNegation(tokens: Token[]): Token[] {
  let isNegated = false;
  return tokens.map((token): Token => {
    if (token.type === "break") isNegated = false;
    if (token.type !== "operator") return token;
    isNegated ||= token.key === "not" || token.key === "without";
    if (token.key === "any") return isNegated ? { type: "filler", key: "any" } : { type: "operator", key: "all" };
    return isNegated && ["all", "always"].includes(token.key) ? { type: "operator", key: `not ${token.key}` } : token;
  });
}

function spellOut(text: string): string {
  return foldText(text.replace(/(?<=\S )May\b|\bMay(?= \d)/g, "monthofmay"))
    .replace(/[’‘]/g, "'")
    .replace(/\b(?:can't|cannot|won't|shan't)|n't\b/g, " not")
    .replace(/(?<=\b(?:are|were|can|will)) all\b/g, "")
    .replace(/(?<=[a-z] \d\d?(?:st|nd|rd|th)?),(?= \d{4}\b)/g, "")
    .replace(/\bbetween (\S+(?: \S+)?) and\b/g, "$1 to")
    .replace(/'(?:s|re|ve|ll|d|m)\b/g, "")
    .replace(
      /(?<=(?:\d|free|once|twice|times|(?:minute|hour|day|night|week|month)s) ?(?:[a-z]+ ){0,2})(?<! (?:for|in|within|after|of|to|and|over|with) )\ban? (?=(?:hour|day|night|week|month|year)\b)/g,
      "per ",
    )
    .replace(/\/ ?(hour|day|night|week|month|year)\b/g, " per $1")
    .replace(/\/ ?(小时|天|晚|周|月|年)/g, "每$1")
    .replace(NOT_REACHED, "不 ")
    .replace(/\s+/g, " ");
}

function scan(text: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < text.length;) {
    const { token, length } = readToken(text, at);
    if (token) tokens.push(token);
    at += length;
  }
  return tokens;
}

function readToken(text: string, at: number): Read {
  const character = String.fromCodePoint(text.codePointAt(at) ?? 32);
  if (character === " ") return { length: 1 };
  const figure = readFigure(text, at);
  const known = readKnown(text, at);
  if (figure && figure.length >= (known?.length ?? 0))
    return { token: { type: "figure", key: figure.key }, length: figure.length };
  if (known) return known;
  const word = matchAt(LETTERS, text, at);
  if (word) {
    const token: Token = /\d/.test(word)
      ? { type: "figure", key: `code.name ${word}` }
      : { type: "word", key: stem(word) };
    return { token, length: word.length };
  }
  const { length } = character;
  if (HAN.test(character)) return { token: { type: "character", key: character }, length };
  if (/[,;.!?()|。、—]/.test(character)) return { token: { type: "break", key: character }, length };
  // A tick, a cross or a sign can say as much as a word.
  return {
    token: /[\p{S}\p{N}%]/u.test(character) && character !== "~" ? { type: "word", key: character } : undefined,
    length,
  };
}

/** The longest entry of the lexicon that starts here. */
function readKnown(text: string, at: number): Read | undefined {
  const isHan = HAN.test(text.charAt(at));
  const pieces = isHan ? [...text.slice(at, at + LONGEST_ENTRY)] : (matchAt(PHRASE, text, at)?.split(/[ -]/) ?? []);
  for (let count = pieces.length; count > 0; count--) {
    const phrase = pieces.slice(0, count).join(isHan ? "" : " ");
    const token = lookUp(phrase);
    const isWhole = (): boolean =>
      isHan
        ? phrase.startsWith("不") || !straddlesWords(text, at, phrase.length)
        : !matchAt(/[\dÀ-ɏ]/y, text, at + phrase.length);
    if (token && isWhole()) return { token, length: phrase.length };
  }
  return undefined;
}

/** 诊所有 is "the clinic has", and holds no 所有. */
function straddlesWords(text: string, at: number, length: number): boolean {
  if (length === 1) return false;
  const from = Math.max(0, at - LONGEST_ENTRY);
  const word = WORDS.segment(text.slice(from, at + length + LONGEST_ENTRY)).containing(at - from);
  return word !== undefined && from + word.index < at && from + word.index + word.segment.length < at + length;
}

/** Some words are qualifiers only beside a figure, and a Han character is known by its neighbours. */
function inContext(token: Token, previous?: Token, next?: Token): Token {
  const beforeFigure = next?.type === "figure";
  if (token.key === "about" || token.key === "around") {
    if (token.type !== "operator")
      return beforeFigure ? { type: "operator", key: "about" } : { type: "filler", key: token.key };
  }
  if (token.key === "from" && beforeFigure && next.key.startsWith("money")) return { type: "operator", key: "least" };
  if (token.type !== "character") return token;
  const pairs = [
    previous?.type === "character" && previous.key + token.key,
    next?.type === "character" && token.key + next.key,
  ];
  return { ...token, pairs: pairs.filter((pair) => pair !== false) };
}

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}
