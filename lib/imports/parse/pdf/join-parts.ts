import type { Line } from "./lay-out";
import { overlap, SENTENCE_END, unwrapped, wordCount, type Words } from "./shapes";
import type { Row, Table } from "./table-grid";

export type Paragraph = Words & { lines: Line[] };

const LIST_ITEM = /^([•●▪■◦\uf000-\uf0ff]|[*-] |\d{1,2}([.)] |、)|[QA问答][:：])/;

/** A PDF has lines, not paragraphs. They are joined again, across columns and pages, so that a quote is a whole sentence. */
export function joinParts(parts: (Line | Table)[]): (Paragraph | Table)[] {
  const blocks: (Paragraph | Table)[] = [];
  for (const part of parts) {
    const last = blocks.at(-1);
    if ("rows" in part) {
      if (!(last && "rows" in last && extend(last, part))) blocks.push(part);
      continue;
    }
    const open = blocks.findLast((block) => !isFootnote(block, part));
    if (open && "lines" in open && continues(open, part)) Object.assign(open, unwrapped(open, part)).lines.push(part);
    else blocks.push({ text: part.text, html: part.html, lines: [part] });
  }
  return blocks;
}

/** Small print at the foot of the page before, which a sentence passes over. */
function isFootnote(block: Paragraph | Table, next: Line): boolean {
  return (
    "lines" in block &&
    block.lines.every(({ size, frame, y }) => size < next.size * 0.9 && frame !== next.frame && y > next.y)
  );
}

function continues({ lines }: Paragraph, line: Line): boolean {
  const above = lines.at(-1) as Line;
  const isNewFrame = above.frame !== line.frame;
  if (Math.abs(above.size - line.size) > 0.5 || LIST_ITEM.test(line.text)) return false;
  const pitch = lines.at(-2)?.frame === above.frame ? above.y - (lines.at(-2) as Line).y : undefined;
  if (!isNewFrame && line.y - above.y > (pitch ? pitch * 1.2 : line.size * 2.2)) return false;
  if (SENTENCE_END.test(above.text)) return !isNewFrame && pitch !== undefined && isFull(above, line);
  if (/^\p{Ll}/u.test(line.text) && !/^\S*[@/]|^www\./.test(line.text)) return true;
  if (above.isBold !== line.isBold) return false;
  const breaksOff = wordCount(above.text) >= 5 && /(\s\p{Ll}+|[,，、\p{Script=Han}])$/u.test(above.text);
  const endsIt = /[.!?](\s|$)|[。！？]/.test(line.text) && (isNewFrame || /^[\d\p{Sc}]/u.test(line.text));
  return isFull(above, line) || (breaksOff && endsIt);
}

/** The next line's first word would not have fitted. */
function isFull({ from, to, size, frame }: Line, next: Line): boolean {
  const firstWord = /^(\p{Script=Han}.?|[^\s\p{Script=Han}]*)/u.exec(next.text)?.[0] ?? "";
  const needed = ((next.to - next.from) * (firstWord.length + 1)) / next.text.length;
  return to + needed + size > frame.right && to - from > size * (frame.isColumn ? 9 : 20);
}

/** A table that goes on overleaf keeps its columns, and may repeat its header. */
function extend(table: Table, rest: Table): boolean {
  const topOf = (row: Row = []): number => row.find(Boolean)?.y.from ?? 0;
  const places = rest.columns.map((column) => table.columns.findIndex((own) => overlap(own, column)));
  const isOverleaf = topOf(rest.rows[0]) < topOf(table.rows.at(-1));
  if (!isOverleaf || places.length < 2 || places.includes(-1) || new Set(places).size < places.length) return false;
  const textOf = (row: Row = []): string => row.map((cell) => cell?.text).join("\t");
  const rows = rest.rows.map((row) => table.columns.map((_column, at) => row[places.indexOf(at)]));
  const repeated = rows.findIndex((row, at) => textOf(row) !== textOf(table.rows[at]));
  const hasOwnHeader = repeated === 0 && rows[0]?.every((cell) => !cell || (cell.isBold && !/\d/.test(cell.text)));
  if (hasOwnHeader) return false;
  table.rows.push(...(repeated < 0 ? [] : rows.slice(repeated)));
  table.isUnsure ||= rest.isUnsure;
  return true;
}
