import { roomAround } from "./rules";
import {
  covered,
  extentOf,
  heightOf,
  middleOf,
  overlap,
  type Phrase,
  type Rules,
  SENTENCE_END,
  type Strip,
} from "./shapes";

/** How many of the strips make a table, counted from the first. */
export function tableLength(strips: Strip[], rules: Rules): number {
  const [first, second] = strips;
  if (!first || !(isSplit(first) || (second && isSplit(second) && heads(first, second, rules)))) return 0;
  let length = isSplit(first) ? 1 : 2;
  while (length < strips.length && belongs(strips.slice(0, length), strips[length] as Strip, rules)) length++;
  // A short sentence just below a table is not its last row.
  const isAfterword = (strip: Strip, above: Strip[]): boolean =>
    !isSplit(strip) && !isBound(above, strip, rules) && SENTENCE_END.test(strip.at(-1)?.text ?? "");
  while (length > 1 && isAfterword(strips[length - 1] as Strip, strips.slice(0, length - 1))) length--;
  return length;
}

function isSplit(strip: Strip): boolean {
  return covered(strip).length > 1;
}

/** The upper line of a header's cell, or a label over some of the columns. */
function heads(strip: Strip, below: Strip, rules: Rules): boolean {
  const [firstColumn] = covered(below);
  const isInset = firstColumn && extentOf(strip).from > firstColumn.to && sizeOf(strip) <= sizeOf(below) * 1.1;
  const isClose = gapBetween(strip, below) < sizeOf(below) * 1.2;
  return sharesFrame(strip, below, rules) || Boolean(isInset && isClose && strip.every(({ text }) => text.length < 30));
}

function belongs(table: Strip[], strip: Strip, rules: Rules): boolean {
  if (isBound(table, strip, rules)) return true;
  const last = table.at(-1) as Strip;
  const size = sizeOf(last);
  const gap = gapBetween(last, strip);
  const usual = Math.max(...table.slice(1).map((one, at) => gapBetween(table[at] as Strip, one)));
  if (sizeOf(strip) > sizeOf(table.flat()) * 1.1) return false;
  if (isSplit(strip)) return gap < (table.length > 1 ? Math.max(usual * 1.8, size * 1.6) : size * 3);
  const crossed = covered(table.findLast(isSplit) ?? []).filter((column) => overlap(column, extentOf(strip)));
  return crossed.length <= 1 && gap <= Math.max(usual * 1.15, size * (table.length > 1 ? 0.6 : 1));
}

/** Inside the table's frame, drawn among its cells, or the rest of the cell that was drawn last. */
function isBound(table: Strip[], strip: Strip, rules: Rules): boolean {
  const last = table.flat().reduce((latest, phrase) => (phrase.order > latest.order ? phrase : latest));
  const [first = last] = strip;
  const isNear = gapBetween(table.at(-1) as Strip, strip) < first.size * 0.7;
  const isWrapped =
    first.order === last.order + 1 && overlap(first, last) && first.from > extentOf(table.flat()).from + first.size;
  return sharesFrame(table.at(-1) as Strip, strip, rules) || (isNear && (first.order < last.order || isWrapped));
}

/** Upright rules run past both: more of them than a border around the page has. */
function sharesFrame(upper: Strip, lower: Strip, { down }: Rules): boolean {
  const [top, bottom] = [upper, lower].map((strip) => middleOf(extentOf(strip.map(heightOf)))) as [number, number];
  const across = extentOf([...upper, ...lower]);
  const passing = down.filter(({ from, to }) => from < top && bottom < to);
  const room = roomAround(passing, across, top);
  return passing.length > 2 && Number.isFinite(room.to - room.from);
}

function gapBetween(upper: Strip, lower: Strip): number {
  return extentOf(lower.map(heightOf)).from - extentOf(upper.map(heightOf)).to;
}

function sizeOf(phrases: Phrase[]): number {
  return phrases.reduce((largest, { size }) => Math.max(largest, size), 0);
}
