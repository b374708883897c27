import { roomAround } from "./rules";
import {
  extentOf,
  heightOf,
  isLevel,
  middleOf,
  overlap,
  type Phrase,
  type Rules,
  runsOf,
  type Span,
  unwrapped,
  type Words,
} from "./shapes";

/** In a ruled table a cell fills its box. Elsewhere it is as large as its words. */
export type Cell = Words & { x: Span; y: Span; size: number; isBold: boolean };

export function cellsOf(phrases: Phrase[], rules: Rules): { cells: Cell[]; isRuled: boolean } {
  const inTurn = phrases.toSorted((one, other) => one.order - other.order);
  const steps = inTurn.slice(1).map((phrase, at) => [inTurn[at] as Phrase, phrase] as const);
  const isByColumn = steps.every(
    ([last, phrase]) => phrase.y > last.y === overlap(last, phrase) && phrase.to > last.from,
  );
  const boxOf = (phrase: Phrase): Pick<Cell, "x" | "y"> => ({
    x: roomAround(rules.down, phrase, middleOf(heightOf(phrase))),
    y: roomAround(rules.across, heightOf(phrase), middleOf(phrase)),
  });
  const keys = new Map(inTurn.map((phrase) => [phrase, JSON.stringify(boxOf(phrase))]));
  const isRuled = hasGrid(inTurn, keys);

  const wraps = (last: Phrase, phrase: Phrase): boolean => {
    if (isByColumn || !overlap(last, phrase) || phrase.y < last.y) return false;
    if (phrase.y - last.y > phrase.size * 1.7 || boxOf(last).y.to < phrase.y - phrase.size / 2) return false;
    const next = inTurn[inTurn.indexOf(phrase) + 1];
    // Otherwise this is a row of one cell, and the first cell of the next row.
    return !next || !isLevel(phrase, next) || /^\p{Ll}/u.test(phrase.text) || isTighterThanRows(last, phrase, steps);
  };
  const groups = isRuled
    ? [...new Set(keys.values())].map((key) => inTurn.filter((phrase) => keys.get(phrase) === key))
    : runsOf(inTurn, wraps);
  const cells = groups.map((group): Cell => {
    const first = group[0] as Phrase;
    const words = { x: extentOf(group), y: extentOf(group.map(heightOf)) };
    const { x, y } = isRuled ? boxOf(first) : words;
    const { text, html } = group.reduce<Words>((all, phrase, at) => (at ? unwrapped(all, phrase) : all), first);
    return { text, html, size: first.size, isBold: first.isBold, x: within(x, words.x), y: within(y, words.y) };
  });
  return { cells, isRuled };
}

/** Rules part the columns and the rows, so that a box is a cell. */
function hasGrid(phrases: Phrase[], boxes: Map<Phrase, string>): boolean {
  const beside = phrases.slice(1).flatMap((phrase, at) => {
    const last = phrases[at] as Phrase;
    return phrase.from >= last.to ? [boxes.get(last) !== boxes.get(phrase)] : [];
  });
  const turns = runsOf(phrases, (last, phrase) => boxes.get(last) === boxes.get(phrase)).length;
  const count = new Set(boxes.values()).size;
  return count > 3 && beside.filter(Boolean).length >= beside.length * 0.9 && turns <= count * 1.1;
}

function isTighterThanRows(last: Phrase, phrase: Phrase, steps: (readonly [Phrase, Phrase])[]): boolean {
  const rowSteps = steps.filter(([end, start]) => start.to < end.from).map(([end, start]) => start.y - end.y);
  return rowSteps.length > 0 && phrase.y - last.y < Math.min(...rowSteps) * 0.95;
}

/** Just inside the box, so that neighbours do not touch. An open side ends with the words. */
function within(box: Span, words: Span): Span {
  return {
    from: Number.isFinite(box.from) ? Math.min(box.from + 2, words.from) : words.from,
    to: Number.isFinite(box.to) ? Math.max(box.to - 2, words.to) : words.to,
  };
}
