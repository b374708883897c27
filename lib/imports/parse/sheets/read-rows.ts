import { z } from "zod";
import { webAddress } from "@/lib/contracts/fields";
import { IMPORT_LIMITS } from "@/lib/contracts/imports";
import type { Text } from "@/lib/contracts/locale";
import { chosenSlug, slugFrom } from "@/lib/imports/slugs";
import { clip, oneLine } from "@/lib/imports/text";
import type { FoundArticle } from "../../reading";
import { REASONS } from "../../reasons";
import { Refusal } from "../../refusal";
import { titleWithoutHtml, withoutHtml } from "../embedded-html";
import type { FilePart } from "../read-file";
import { titleOf } from "../title-of";
import { type Column, findHeader, type Header } from "./find-header";
import { columnName } from "./sheet-xml";

/** `problems` are by row. `leftOut` tells of what was hidden. */
export type Sheet = { name?: string; rows: string[][]; problems?: Map<number, Text>; leftOut?: Text[] };

const yesOrNo = z.stringbool({
  truthy: ["true", "yes", "y", "1", "published", "是", "已发布"],
  falsy: ["false", "no", "n", "0", "draft", "否", "未发布", "草稿"],
});

/** A row is known by its slug or title, so that moving it changes nothing. */
export function readSheets(sheets: Sheet[]): FilePart[] {
  const filled = sheets.filter(({ rows }) => rows.some(hasText));
  const bodies = new Map<string, string[]>();
  const parts = filled.flatMap(readSheet).map((part): FilePart => {
    if (!("found" in part) || !part.key) return part;
    const earlier = bodies.get(part.key) ?? [];
    if (earlier.includes(part.found.body)) return { label: part.label, reason: REASONS.repeatedRow };
    bodies.set(part.key, [...earlier, part.found.body]);
    return earlier.length > 0 ? { ...part, key: `${part.key}#${earlier.length + 1}` } : part;
  });
  // First, where a preview sees them.
  parts.unshift(...sheets.flatMap(({ name: label, leftOut = [] }) => leftOut.map((reason) => ({ label, reason }))));
  if (parts.length === 0) throw new Refusal(REASONS.empty);
  if (parts.length > IMPORT_LIMITS.items) throw new Refusal(REASONS.tooMany);
  return parts;
}

function readSheet({ name, rows, problems }: Sheet): FilePart[] {
  const header = findHeader(rows);
  if (!header) return [{ label: name, reason: REASONS.unknownColumns(listOf(likelyHeader(rows))) }];
  const parts = rows.flatMap((cells, row): FilePart[] => {
    if (row <= header.row || !hasText(cells) || listOf(cells) === listOf(header.names)) return [];
    const label = `${name ? `${name}!` : ""}${row + 1}`;
    const problem = problems?.get(row) ?? (hasText(cells.slice(header.names.length)) && REASONS.extraCells);
    return [{ label, ...(problem ? { reason: problem } : readRow(cells, header)) }];
  });
  const used = Object.values(header.columns);
  // A nameless first column only numbers the rows.
  const isFilled = (at: number): boolean =>
    at > 0 && rows.some((cells, row) => row > header.row && hasText([cells[at] ?? ""]));
  const unused = header.names.map((name, at) =>
    used.includes(at) ? "" : name || (isFilled(at) ? columnName(at) : ""),
  );
  return hasText(unused) ? [...parts, { label: name, reason: REASONS.unusedColumns(listOf(unused)) }] : parts;
}

function readRow(cells: string[], { names, columns }: Header): { key: string; found: FoundArticle } | { reason: Text } {
  const cell = (column: Column): string => cells[columns[column] ?? -1]?.trim() ?? "";
  const name = (column: Column): string => names[columns[column] ?? -1] ?? column;
  const missing = (["title", "body"] as const).find((column) => !cell(column));
  if (missing) return { reason: REASONS.emptyCell(name(missing)) };
  const published = yesOrNo.safeParse(cell("published") || "yes").data;
  const url = cell("url").replace(/^www\./i, "https://www.") || undefined;
  const bad = published === undefined ? "published" : url && !webAddress.safeParse(url).success && "url";
  if (bad) return { reason: REASONS.badCell(name(bad), clip(cell(bad), 60)) };
  const title = oneLine((/<\/(s|sup)>/.test(cell("title")) ? titleOf : titleWithoutHtml)(cell("title")));
  const slug = cell("slug") ? chosenSlug(cell("slug")) : slugFrom(title);
  const body = withoutHtml(cell("body"), url);
  const found = { title, body, summary: cell("summary"), url, slug, published: published === true };
  return { key: cell("slug") || title, found };
}

function likelyHeader(rows: string[][]): string[] {
  return rows.find((cells) => cells.filter((cell) => cell.trim()).length > 1) ?? rows.find(hasText) ?? [];
}

function listOf(cells: string[]): string {
  return clip(cells.map(oneLine).filter(Boolean).join(", "), 200);
}

/** A rule of dashes, or the fence around a table pasted from a chat, is no text. */
export function hasText(cells: string[]): boolean {
  return cells.some((cell) => /[^\s`=:|-]/.test(cell));
}
