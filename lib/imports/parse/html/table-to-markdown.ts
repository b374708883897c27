import { hasPrice } from "../figures";

/** A merged cell stands in each of the places that it covers. */
type Cell = { text: string; isHeader: boolean };
type Row = { cells: (Cell | undefined)[]; isInHead: boolean };

export const SPAN_LIMIT = 50;
const LONGEST_GROUP_NAME = 40;
const TIME_OF_DAY = /\d\s?([ap]m|[:：]\d\d)/i;

/** False for a table that lays out a page, or code, or other tables. */
export function holdsData(table: Element): boolean {
  if (table.getAttribute("role") === "presentation" || table.querySelector("table, pre, h1")) return false;
  return !table.querySelector("h2") || !!table.querySelector("th");
}

/** Null for a table that only lays a page out. Markdown has no merged cells and one header row. */
export function tableToMarkdown(table: HTMLElement, convert: (cell: HTMLElement) => string): string | null {
  if (!holdsData(table)) return null;
  const rows = rowsOf(table, convert).filter(({ cells }) => cells.some((cell) => cell?.text));
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const isBand = ({ cells }: Row): boolean => cells.length === width && new Set(cells).size === 1;
  if (width < 2 || rows.length < 2 || rows.every(isBand)) return null;

  // A cell across the whole table is its title at the top, a note at the foot, and between them the name of a group.
  const hasGroups = rows.slice(1, -1).some(isBand);
  const titles = isBand(rows[0]!) && (!hasGroups || depthOfHeader(rows.slice(1)) > 0) ? rows.splice(0, 1) : [];
  const notes = rows.splice(rows.findLastIndex((row) => !isBand(row)) + 1);
  const head = rows.splice(0, isBand(rows[0]!) ? 0 : depthOfHeader(rows));
  const columns = Array.from({ length: width }, (_, at) => at);
  const header = columns.map((at) => [...new Set(head.map(({ cells }) => cells[at]?.text))].filter(Boolean).join(" "));
  let group = "";
  const body = rows.flatMap((row) => {
    const [first = "", ...rest] = columns.map((at) => row.cells[at]?.text ?? "");
    if (!isBand(row)) return [[[group, first].filter(Boolean).join(": "), ...rest]];
    const isName =
      first.length <= LONGEST_GROUP_NAME && !/[.。]$/.test(first) && !isBand(rows[rows.indexOf(row) + 1] ?? row);
    if (isName) group = first.replace(/[:：]$/, "");
    return isName ? [] : [[first, ...rest.fill("")]];
  });

  const lines = [header, columns.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`);
  const caption = table.querySelector<HTMLElement>("caption");
  const textOf = ({ cells }: Row): string => cells[0]?.text ?? "";
  return [caption && convert(caption), ...titles.map(textOf), lines.join("\n"), ...notes.map(textOf)]
    .filter(Boolean)
    .join("\n\n");
}

function rowsOf(table: HTMLElement, convert: (cell: HTMLElement) => string): Row[] {
  const elements = Array.from(table.querySelectorAll("tr"));
  const rows: Row[] = elements.map((row) => ({ cells: [], isInHead: row.parentNode?.nodeName === "THEAD" }));
  elements.forEach((row, top) => {
    let left = 0;
    for (const element of Array.from(row.querySelectorAll<HTMLElement>("th, td"))) {
      while (rows[top]?.cells[left] !== undefined) left++;
      const text = convert(element)
        .replace(/^#+ /gm, "")
        .replace(/\s*\n\s*/g, " ")
        .replaceAll("|", "\\|");
      const cell = { text, isHeader: element.nodeName === "TH" };
      const right = left + span(element.getAttribute("colspan"));
      const height = element.getAttribute("rowspan") === "0" ? rows.length : span(element.getAttribute("rowspan"));
      for (let down = top; down < top + height && elements[down]?.parentNode === row.parentNode; down++) {
        for (let column = left; column < right; column++) rows[down]!.cells[column] = cell;
      }
      left = right;
    }
  });
  return rows;
}

/** How many rows name the columns. None do in a plain list of prices or hours, whose first row is a fact like the rest. */
function depthOfHeader(rows: Row[]): number {
  const namesColumns = ({ cells, isInHead }: Row): boolean =>
    new Set(cells).size > 1 &&
    (isInHead || (cells.some((cell) => cell?.isHeader) && isAllHeaders(cells.slice(1).filter((cell) => cell?.text))));
  const marked = rows.findIndex((row) => !namesColumns(row));
  if (marked > 0) return marked;
  if (marked < 0) return 1;

  const statesFact = (row: Row | undefined): boolean =>
    row?.cells.slice(1).some((cell) => cell && (hasPrice(cell.text) || TIME_OF_DAY.test(cell.text))) ?? true;
  const [first, second] = rows;
  if (first?.cells[0]?.isHeader || (statesFact(first) && statesFact(second))) return 0;
  // Editors make no `th`. A heading over several columns shows that the next row divides it.
  const isDivided = (upper: Row, lower: Row): boolean =>
    upper.cells.some((cell, at) => at > 0 && cell === upper.cells[at - 1] && lower.cells[at] !== lower.cells[at - 1]);
  const continues = (lower: Row, at: number): boolean =>
    isDivided(rows[at]!, lower) &&
    !statesFact(lower) &&
    (lower.cells[0] === first?.cells[0] || !lower.cells[0]?.text || !first?.cells[0]?.text);
  return (
    Math.max(
      rows.slice(1).findIndex((lower, at) => !continues(lower, at)),
      0,
    ) + 1
  );
}

function isAllHeaders(cells: Row["cells"]): boolean {
  return cells.length > 0 && cells.every((cell) => cell?.isHeader);
}

function span(stated: string | null): number {
  return Math.min(Math.max(Math.trunc(Number(stated)) || 1, 1), SPAN_LIMIT);
}
