import { findColumns } from "./find-columns";
import { tableLength } from "./find-table";
import { covered, extentOf, heightOf, linesOf, type Phrase, type Rules, runsOf, spaced, type Strip } from "./shapes";
import { type Table, tableOf } from "./table-grid";

/** The page, or the column of one, in which a line stands. `right` is where its longest line ends. */
export type Frame = { right: number; isColumn: boolean };
export type Line = Phrase & { frame: Frame };

/** Lines and tables, in the order of reading. */
export function layOut(phrases: Phrase[], rules: Rules, frame: Frame): (Line | Table)[] {
  const strips = stripsOf(phrases);
  const inColumn = (side: Phrase[]): (Line | Table)[] =>
    layOut(side, rules, { right: extentOf(side).to, isColumn: true });
  const parts: (Line | Table)[] = [];
  while (strips.length > 0) {
    const columns = findColumns(strips, rules);
    const length = columns?.taken ?? tableLength(strips, rules);
    const taken = strips.splice(0, Math.max(length, 1)).flat();
    if (columns) parts.push(...inColumn(columns.left), ...inColumn(columns.right));
    else if (length === 0 || isProse(taken)) parts.push(...asLines(taken, frame));
    else parts.push(...[tableOf(taken, rules) ?? asUnreadTable(taken, frame)].flat());
  }
  return parts;
}

function asLines(phrases: Phrase[], frame: Frame): Line[] {
  return linesOf(phrases).map((line) => ({ ...(line[0] as Phrase), ...extentOf(line), ...spaced(line), frame }));
}

/** Lines with wide gaps in them were a table of some kind. Each stays a row, of one cell. */
function asUnreadTable(phrases: Phrase[], frame: Frame): Table | Line[] {
  const lines = asLines(phrases, frame);
  if (linesOf(phrases).filter((line) => !isTight(line, 1.5)).length < Math.max(2, lines.length / 2)) return lines;
  const rows = lines.map((line) => [{ ...line, x: line, y: heightOf(line) }]);
  return { rows, columns: [extentOf(lines)], isUnsure: true };
}

function stripsOf(phrases: Phrase[]): Strip[] {
  const downwards = phrases.toSorted((one, other) => heightOf(one).from - heightOf(other).from);
  return runsOf(downwards, (_last, phrase, strip) => heightOf(phrase).from < extentOf(strip.map(heightOf)).to);
}

/** Gaps that are only a little wider than spaces make no table, unless they line up as its columns. */
function isProse(phrases: Phrase[]): boolean {
  const lines = linesOf(phrases);
  if (lines.length === 1) return isTight(lines.flat(), 1.5);
  return (
    lines.every((line) => isTight(line, 0.5)) && covered(phrases).length < 3 && lines.some(({ length }) => length > 1)
  );
}

/** `widest` is in the font's size. */
function isTight(line: Phrase[], widest: number): boolean {
  return line.every(({ from, size }, at) => from - (line[at - 1]?.to ?? from) < size * widest);
}
