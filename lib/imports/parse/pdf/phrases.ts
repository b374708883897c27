import { oneLine } from "../../text";
import { escapeHtml } from "../escape-html";
import type { Drawing } from "./read-drawing";
import {
  extentOf,
  type Glyph,
  middleOf,
  type Phrase,
  type Rule,
  type Rules,
  runsOf,
  spaced,
  type Words,
} from "./shapes";

/** `gap` is the distance from the letter before, in the font's size. */
type Letter = Glyph & { gap: number; afterSpace: boolean };

/** In the font's size. */
const GAP = { letters: 0.15, words: 0.75, sentences: 1.5, justified: 4 };
const BULLET = { text: "•", html: "•" };
const MARKER = /^([•●▪■◦○·*–\uf000-\uf0ff-]|\(?\d{1,2}[.)、]|\(?[a-z][.)]|[QA问答][:：.])$/;

export function phrasesOf({ glyphs, rules }: Drawing): Phrase[] {
  const spaces = glyphs.filter(({ text }) => text === " ").length;
  // Some programs draw no spaces, and only move the pen between words.
  const drawsSpaces = spaces * 30 >= glyphs.filter(({ text }) => /[a-z]/i.test(text)).length;
  const groups = runsOf(glyphs, followsOn).flatMap((run) => split(lettersOf(run, drawsSpaces), rules, drawsSpaces));
  const seen = new Set<string>();
  return groups
    .map((letters, order) => phraseOf(letters, order, rules))
    .filter(({ text, from, y }) => {
      // Bold and shadows are sometimes made by drawing the words twice.
      const key = `${Math.round(from / 3)} ${Math.round(y / 3)} ${text}`;
      return text !== "" && !seen.has(key) && seen.add(key);
    })
    .map((phrase, order) => ({ ...phrase, order }));
}

function followsOn(last: Glyph, glyph: Glyph): boolean {
  const size = Math.max(last.size, glyph.size);
  const isShifted = Math.min(last.size, glyph.size) < size * 0.9 && glyph.from - last.to < size / 2;
  return Math.abs(glyph.y - last.y) < size * (isShifted ? 0.7 : 0.3) && glyph.from > last.from - size / 2;
}

function lettersOf(run: Glyph[], drawsSpaces: boolean): Letter[] {
  const letters: Letter[] = [];
  let afterSpace = false;
  for (const { text, from, to, y, size, isBold } of withoutLeaders(run)) {
    const last = letters.at(-1);
    const isSpace = text.trim() === "";
    const gap = last ? (from - last.to) / Math.max(last.size, size) : 0;
    if (!isSpace) letters.push({ text, from, to, y, size, isBold, gap, afterSpace });
    afterSpace = isSpace;
  }
  // Letters that are spaced out evenly still make one word.
  const isTracked = (letter: Letter, at: number): boolean =>
    letter.gap > GAP.letters &&
    letter.gap < 0.4 &&
    /\p{L}/u.test(letter.text) &&
    [letters[at - 1], letters[at + 1]].some((other) => other && isAlike(letter, other));
  if (drawsSpaces) for (const letter of letters.filter(isTracked)) letter.gap = 0;
  return letters;
}

/** The dots that lead from a dish to its price are a gap. */
function withoutLeaders(run: Glyph[]): Glyph[] {
  const line = run.map(({ text }) => text[0] ?? " ").join("");
  const kept = line.replace(/(?:[.·…] ?){5,}/g, (dots) => "\0".repeat(dots.length));
  return kept === line ? run : run.filter((_glyph, at) => kept[at] !== "\0");
}

function split(letters: Letter[], { down }: Rules, drawsSpaces: boolean): Letter[][] {
  const wordStarts = letters.filter(({ gap }) => gap > GAP.letters);
  const isJustified = (letter: Letter): boolean =>
    letter.gap < GAP.justified &&
    wordStarts.some((other) => other !== letter && /\p{Ll}/u.test(other.text + letter.text) && isAlike(letter, other));
  const isChineseProse = letters.some(({ text }) => /[，。；]/.test(text));
  return runsOf(letters, (last, letter, run) => {
    const { gap, afterSpace, y } = letter;
    if (gap <= GAP.letters) return true;
    if (down.some(({ at, from, to }) => last.to <= at && at <= letter.from && from < y && y < to)) return false;
    if (run.length < 5 && gap < GAP.justified && MARKER.test(run.map(({ text }) => text).join(""))) return true;
    const isWordGap = (): boolean =>
      gap < (/[.,;:!?]/.test(last.text) && run.length > 8 ? GAP.sentences : GAP.words) || isJustified(letter);
    if (afterSpace) return isWordGap();
    const pair = last.text + letter.text;
    if (!/\p{Script=Han}|[，。；：、]/u.test(pair)) return !drawsSpaces && isWordGap();
    // Word sets figures a little apart from Chinese, as it does a price from its unit.
    return isChineseProse ? gap < GAP.words : gap < 0.3 && /^[\da-z]\p{Script=Han}$/iu.test(pair);
  });
}

function isAlike(one: Letter, other: Letter): boolean {
  return Math.abs(one.gap - other.gap) < 0.02;
}

function phraseOf(letters: Letter[], order: number, { across, dots }: Rules): Phrase {
  const { y, size } = letters.reduce((largest, letter) => (letter.size > largest.size ? letter : largest));
  const extent = extentOf(letters);
  const strikes = across.filter(
    ({ at, from, to }) => y - size * 0.55 < at && at < y - size * 0.15 && to - from < extent.to - extent.from + size,
  );
  const isBold = letters.every((letter) => letter.isBold);
  const words = wordsOf(letters, y, size, strikes);
  const hasBullet = dots.some(
    (dot) =>
      extent.from - size * 1.5 < dot.x.to && dot.x.to < extent.from && y - size * 0.8 < dot.y.from && dot.y.to < y + 1,
  );
  return { ...extent, ...(hasBullet ? spaced([BULLET, words]) : words), y, size, order, isBold };
}

function wordsOf(letters: Letter[], y: number, size: number, strikes: Rule[]): Words {
  const tagOf = (letter: Letter): string => {
    if (strikes.some(({ from, to }) => from < middleOf(letter) && middleOf(letter) < to)) return "s";
    return letter.size < size * 0.9 && letter.y < y - size * 0.15 ? "sup" : "";
  };
  const parts = runsOf(letters, (last, letter) => tagOf(last) === tagOf(letter)).map((run) => {
    const text = run.map(({ text, gap, afterSpace }) => (afterSpace || gap > GAP.letters ? ` ${text}` : text)).join("");
    const tag = tagOf(run[0] as Letter);
    return { text, html: tag ? escapeHtml(text).replace(/\S.*/, `<${tag}>$&</${tag}>`) : escapeHtml(text) };
  });
  return {
    text: oneLine(parts.map(({ text }) => text).join("")),
    html: oneLine(parts.map(({ html }) => html).join("")),
  };
}
