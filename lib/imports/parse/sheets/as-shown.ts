import type { Text } from "@/lib/contracts/locale";
import { clip } from "@/lib/imports/text";
import { FILE_REASONS } from "../file-reasons";
import { findHeader, type Header } from "./find-header";
import { hasText, type Sheet } from "./read-rows";
import type { Layout } from "./sheet-layouts";
import { columnName, type Range } from "./sheet-xml";

/** The sheet as its reader sees it. Changes `rows`. */
export function asShown(rows: string[][], layout: Layout): Omit<Sheet, "name"> {
  if (layout.isHidden) return { rows: [], leftOut: rows.some(hasText) ? [FILE_REASONS.hiddenSheet] : [] };
  const change = (range: Range, to: (text: string, row: number, column: number) => string): void =>
    rows.slice(range.top, range.bottom + 1).forEach((cells, below) => {
      for (let column = range.left; column <= Math.min(range.right, cells.length - 1); column++) {
        cells[column] = to(cells[column] ?? "", range.top + below, column);
      }
    });
  const blanked = layout.blanked.filter(({ top, left }) => rows[top]?.[left]);
  for (const range of blanked) change(range, () => "");
  for (const range of layout.merged) change({ ...range, right: range.left }, () => rows[range.top]?.[range.left] ?? "");

  const leftOut = [...hideColumns(rows, layout), ...hideRows(rows, layout)];
  if (blanked.length > 0) {
    leftOut.push(FILE_REASONS.hiddenCells(listed(blanked.map(({ top, left }) => columnName(left) + (top + 1)))));
  }
  const header = findHeader(rows);
  if (!header) return { rows, leftOut };

  const { title, url } = header.columns;
  const answers = answerColumns(header, layout);
  const problems = new Map<number, Text>();
  for (const range of layout.links.filter(({ top }) => top > header.row)) {
    change(range, (text, _row, column) => {
      if (column === url && text) return range.url;
      return answers.includes(column) ? linked(text, range.url) : text;
    });
  }
  for (const range of layout.struck.filter(({ top, left }) => top > header.row && rows[top]?.[left])) {
    if (range.left === title || (answers.length === 1 && range.left === answers[0]))
      problems.set(range.top, FILE_REASONS.struckRow);
    else if (answers.includes(range.left)) change(range, (text) => `~~${text}~~`);
  }
  // Again, so that the rows of a merged answer share its link and its stroke.
  for (const range of layout.merged.filter(({ top, left }) => top > header.row && answers.includes(left))) {
    const [text, problem] = [rows[range.top]?.[range.left], problems.get(range.top)];
    change({ ...range, right: Math.min(range.right, Math.max(...answers)) }, (own, row) => {
      if (problem) problems.set(row, problem);
      return text && !layout.hiddenRows.has(row) ? text : own;
    });
  }
  if (answers.length > 1) joinAnswers(rows, header, answers);
  return { rows, problems, leftOut };
}

/** A hidden slug or "Published" column still counts, or a draft would be published. */
function hideColumns(rows: string[][], { hiddenColumns }: Layout): Text[] {
  const { slug, published } = findHeader(rows)?.columns ?? {};
  const isHidden = (column: number): boolean =>
    column !== slug &&
    column !== published &&
    hiddenColumns.some(({ left, right }) => left <= column && column <= right);
  const hidden = (rows[0] ?? []).flatMap((_cell, column) =>
    isHidden(column) && rows.some((cells) => cells[column]) ? [column] : [],
  );
  for (const cells of rows) for (const column of hidden) cells[column] = "";
  return hidden.length > 0 ? [FILE_REASONS.hiddenColumns(listed(hidden.map(columnName)))] : [];
}

function hideRows(rows: string[][], { hiddenRows }: Layout): Text[] {
  const headerRow = findHeader(rows)?.row;
  const hidden = [...hiddenRows].filter((row) => row !== headerRow && hasText(rows[row] ?? []));
  for (const row of hidden) rows[row]?.fill("");
  return hidden.length > 0 ? [FILE_REASONS.hiddenRows(listed(hidden.map((row) => row + 1)))] : [];
}

/** "Answer" may be merged over several columns. */
function answerColumns({ row, names, columns: { body = 0 } }: Header, { merged }: Layout): number[] {
  const right = merged.find(({ top, bottom, left }) => top <= row && row <= bottom && left === body)?.right ?? body;
  return [...names.keys()].slice(body, right + 1);
}

/** Each part goes under its own label, where a second header row gives one. */
function joinAnswers(rows: string[][], { row, names, columns: { title = 0 } }: Header, answers: number[]): void {
  const second = rows[row + 1] ?? [];
  const labels = ["", names[title]].includes(second[title]?.trim()) ? second.splice(0) : [];
  for (const cells of rows.slice(row + 1)) {
    const parts = answers.filter((at) => cells[at]).map((at) => (labels[at] ? `${labels[at]}: ` : "") + cells[at]);
    for (const at of answers) cells[at] = at === answers[0] ? [...new Set(parts)].join("\n\n") : "";
  }
}

function linked(text: string, url: string): string {
  const address = url.replace(/^(mailto|tel):|^https?:\/\/|\/$/gi, "");
  if (!text.trim() || text.includes(address)) return text;
  const target = new URL(url).href.replaceAll("(", "%28").replaceAll(")", "%29").replaceAll(" ", "%20");
  return /[\n[\]]/.test(text.trim()) ? `${text}\n\n<${target}>` : `[${text.trim()}](${target})`;
}

function listed(names: (string | number)[]): string {
  const all = names.join(", ");
  return all.length > 200 ? `${clip(all, 200).replace(/\w*$/, "")}…` : all;
}
