import { covered, middleOf, overlap, type Phrase, type Rules, spaced, type Span, unwrapped } from "./shapes";
import { type Cell, cellsOf } from "./table-cells";

/** A merged cell stands in each place that it covers. */
export type Row = (Cell | undefined)[];
export type Table = { rows: Row[]; columns: Span[]; isUnsure: boolean };

/** Undefined if too many rows do not fit its columns. */
export function tableOf(phrases: Phrase[], rules: Rules): Table | undefined {
  const { cells, isRuled } = cellsOf(phrases, rules);
  if (!isRuled) spreadLabels(cells);
  const levels = tracksOf(cells, "y", "x");
  const tracks = tracksOf(cells, "x", "y");
  const columns = isRuled ? tracks : withHeadersOverValues(tracks, cells, levels);
  let [isUnsure, misfits] = [false, 0];
  const rows = levels.map((level, at) => {
    const own = cells.filter(({ y }) => overlap(y, level));
    const places = columns.map((column) => own.filter(({ x }) => overlap(x, column)));
    const row = places.map((here) => (here.length > 1 ? { ...(here[0] as Cell), ...spaced(here) } : here[0]));
    // With no rules to say so, a value that lies across two columns may belong to either. It is given once.
    const astride = isRuled || at === 0 ? [] : row.filter((cell, left) => cell && cell === row[left + 1]);
    const isCrowded = places.some(({ length }) => length > 1);
    isUnsure ||= isCrowded || astride.some((cell) => cell !== row[0] || own.length > 1);
    if (isCrowded || astride.length > 0) misfits++;
    return row.map((cell, left) => (astride.includes(cell) && row.indexOf(cell) < left ? undefined : cell));
  });
  if (misfits > rows.length / 3) return undefined;
  return { rows: isRuled ? rows : withGroupLabels(withoutRunOnRows(rows), columns), columns, isUnsure };
}

/** The columns or the rows: what the cells cover, leaving aside those that reach over two neighbours. */
function tracksOf(cells: Cell[], along: "x" | "y", across: "x" | "y"): Span[] {
  const reachesOver = (cell: Cell): boolean => {
    const met = cells.filter((other) => other !== cell && overlap(other[along], cell[along]));
    return met.some((one) =>
      met.some((other) => one[along].to <= other[along].from && overlap(one[across], other[across])),
    );
  };
  const tracks = covered(cells.filter((cell) => !reachesOver(cell)).map((cell) => cell[along]));
  const strays = cells.map((cell) => cell[along]).filter((span) => !tracks.some((track) => overlap(track, span)));
  return covered([...tracks, ...strays]);
}

/** A label that is merged over two rows stands alone between them, where both leave its column empty. */
function spreadLabels(cells: Cell[]): void {
  const levels = covered(cells.map(({ y }) => y));
  const rows = levels.map((level) => cells.filter(({ y }) => overlap(y, level)));
  rows.forEach(([label, ...others], at) => {
    const [above, below] = [levels[at - 1], levels[at + 1]];
    if (!label || others.length > 0 || !above || !below) return;
    const isBetween = [rows[at - 1], rows[at + 1]].flat().every((cell) => cell && cell.x.from > label.x.to);
    if (isBetween) label.y = { from: above.from, to: below.to };
  });
}

/** A centred header may stand clear of its own values, which are set to one side. */
function withHeadersOverValues(tracks: Span[], cells: Cell[], [top]: Span[]): Span[] {
  const [heads, values] = [true, false].map((inTop) =>
    cells.filter(({ y }) => Boolean(top && overlap(y, top)) === inTop),
  ) as [Cell[], Cell[]];
  const hasFigures = (some: Cell[]): boolean => some.some(({ text }) => /\d/.test(text));
  // Overleaf, the first row may be like any other, and its empty cells are its own.
  if (!heads.every(({ isBold }) => isBold) && (hasFigures(heads) || !hasFigures(values))) return tracks;
  const holds = (track: Span, inHeader: boolean): boolean =>
    (inHeader ? heads : values).some(({ x }) => overlap(x, track));
  const columns: Span[] = [];
  for (const track of tracks.toReversed()) {
    const [next] = columns;
    const isPair = next && [true, false].every((inHeader) => holds(track, inHeader) !== holds(next, inHeader));
    if (isPair) next.from = track.from;
    else columns.unshift({ ...track });
  }
  return columns;
}

/** A line that goes on from the row above, or describes it in smaller print, is not a row. */
function withoutRunOnRows(rows: Row[]): Row[] {
  const kept: Row[] = [];
  for (const row of rows) {
    const above = kept.at(-1);
    const runsOn = (cell: Cell | undefined, at: number): boolean => {
      const upper = above?.[at];
      return !cell || (upper !== undefined && (/^\p{Ll}/u.test(cell.text) || cell.size < upper.size * 0.9));
    };
    const hasFewer = above && row.filter(Boolean).length < above.filter(Boolean).length;
    if (!hasFewer || !row.every(runsOn)) kept.push(row);
    else kept[kept.length - 1] = above.map((upper, at) => (upper && row[at] ? runOn(upper, row[at]) : upper));
  }
  return kept;
}

function runOn(upper: Cell, lower: Cell): Cell {
  const isAside = lower.size < upper.size * 0.9 && !lower.text.startsWith("(");
  return { ...upper, ...unwrapped(upper, isAside ? { text: `(${lower.text})`, html: `(${lower.html})` } : lower) };
}

/** Labels over a row of labels each head a group of columns: those nearest, or those from its own on. */
function withGroupLabels(rows: Row[], columns: Span[]): Row[] {
  const [top = [], second = [], ...rest] = rows;
  const labels = [...new Set(top.slice(1))].filter((cell) => cell !== undefined);
  const under = second.slice(1);
  const isGrouped = labels.length > 1 && labels.length < under.length && rest.length > 0;
  if (!isGrouped || !under.every((cell) => cell && !/\d/.test(cell.text))) return rows;
  const isFlush = labels.every(({ x }) => columns.some(({ from }) => Math.abs(from - x.from) < 1));
  const labelOver = (column: Span): Cell | undefined => {
    const distance = ({ x }: Cell): number => Math.abs(middleOf(x) - middleOf(column));
    if (isFlush) return labels.findLast(({ x }) => x.from < column.to);
    return labels.toSorted((one, other) => distance(one) - distance(other))[0];
  };
  return [[top[0], ...columns.slice(1).map(labelOver)], second, ...rest];
}
