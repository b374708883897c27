import type { Paragraph } from "./join-parts";
import { runsOf, spaced } from "./shapes";
import type { Cell } from "./table-cells";
import type { Row, Table } from "./table-grid";

const BULLET = /^(?:[•●▪■◦\uf000-\uf0ff]\s*|[*-] )/;
const NUMBER = /^(\d{1,2})[.)] /;

export function isHeading({ lines, text }: Paragraph, bodySize: number): boolean {
  return lines.every(({ size }) => size > bodySize * 1.15) && text.length < 200;
}

export function blocksToHtml(blocks: (Paragraph | Table)[], bodySize: number): string {
  const htmlOf = (block: Paragraph | Table): string => {
    if ("rows" in block) return tableToHtml(block);
    const { html } = block;
    if (isHeading(block, bodySize)) return `<h2>${html}</h2>`;
    if (BULLET.test(html)) return `<ul><li>${html.replace(BULLET, "")}</li></ul>`;
    return NUMBER.test(html) ? `${html.replace(NUMBER, '<ol start="$1"><li>')}</li></ol>` : `<p>${html}</p>`;
  };
  return blocks.map(htmlOf).join("").replaceAll("</ul><ul>", "");
}

export function filledCells(row: Row): Cell[] {
  return [...new Set(row)].filter((cell) => cell !== undefined);
}

function tableToHtml({ rows, columns }: Table): string {
  const headerRows = headerRowsOf(rows);
  if (rows.length === 1 || (columns.length <= 2 && headerRows === 0)) return rows.map(pairToHtml).join("");
  const rowToHtml = (row: Row, at: number): string => {
    const tag = at < headerRows ? "th" : "td";
    const cells = runsOf(row, (last, cell) => cell !== undefined && last === cell);
    return `<tr>${cells.map((run) => `<${tag} colspan="${run.length}">${run[0]?.html ?? ""}</${tag}>`).join("")}</tr>`;
  };
  return `<table>${rows.map(rowToHtml).join("")}</table>`;
}

/** A label and its value, as in a menu or a list of opening hours. */
function pairToHtml(row: Row): string {
  const [label, ...values] = filledCells(row);
  const colon = values.length === 1 && !/[:：.?？]$/.test(label?.text ?? "") ? ":" : "";
  return `<p>${label?.html ?? ""}${colon} ${spaced(values).html}</p>`;
}

function headerRowsOf([first = [], second = [], third]: Row[]): number {
  const isBold = (row: Row): boolean => filledCells(row).every((cell) => cell.isBold);
  if (first.length <= 2) return isBold(first) && !isBold(second) ? 1 : 0;
  const hasGroups = filledCells(first).length > 1 && first.some((cell, at) => cell && cell === first[at + 1]);
  const isLabels = isBold(second) || filledCells(second).every(({ text }) => !/\d/.test(text));
  return third && hasGroups && isLabels ? 2 : 1;
}
