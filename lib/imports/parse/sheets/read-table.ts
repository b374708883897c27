import type { Text } from "@/lib/contracts/locale";
import { fileTypeOf } from "../../file-types";
import { REASONS } from "../../reasons";
import { Refusal } from "../../refusal";
import { clip, oneLine } from "../../text";
import { decodeText } from "../decode-text";
import { spellingsOf } from "./find-header";
import { csvSheet } from "./read-csv";
import { hasText, type Sheet } from "./read-rows";
import { xlsxSheets } from "./read-xlsx";

/** Each column's names, as `spellingsOf` gives them. The first column is required, and alone it needs no header. */
type Columns = Record<string, string[]>;

export type TableInput = { path: string; bytes: Uint8Array; encoding: string; columns: Columns; mostRows: number };

export type TableRow = { label: string } & ({ cells: Record<string, string> } | { reason: Text });

type Header = { row: number; names: string[]; places: Record<string, number> };

const HEADER_ROWS = 30;
const LONGEST_NAME = 100;
const SEPARATED = /^[^(（]*[,;\t|，；]/;

const NOT_A_TABLE = { en: "Use a CSV, XLSX or text file.", zh: "请使用 CSV、XLSX 或文本文件。" };

/** The rows of a sheet that holds something other than articles. */
export async function readTable(input: TableInput): Promise<TableRow[]> {
  const rows = (await sheetsOf(input)).flatMap((sheet) => rowsOf(sheet, input.columns));
  if (rows.length === 0) throw new Refusal(REASONS.empty);
  if (rows.filter((row) => "cells" in row).length <= input.mostRows && rows.length <= 2 * input.mostRows) return rows;
  const most = input.mostRows.toLocaleString("en");
  throw new Refusal({ en: `A file may hold ${most} rows at most.`, zh: `一个文件最多 ${most} 行。` });
}

async function sheetsOf({ path, bytes, encoding, columns }: TableInput): Promise<Sheet[]> {
  const type = fileTypeOf(path);
  if (bytes.length === 0) return [];
  if (type === "xlsx") return xlsxSheets(bytes);
  if (type !== "csv" && type !== "text") throw new Refusal(NOT_A_TABLE);
  const text = decodeText(bytes, { encoding });
  const isWide = (rows: string[][]): boolean => (headerOf(rows, columns)?.names.length ?? 0) > 1;
  const wide = csvSheet(text, isWide);
  if (isWide(wide.rows)) return [wide];
  if (type === "text") return [{ rows: text.split("\n").map((line) => [line]) }];
  const list = csvSheet(text, () => true);
  // Under one name, a comma is part of the text.
  return [headerOf(list.rows, columns) ? { ...list, rows: list.rows.map((cells) => [cells.join()]) } : list];
}

function rowsOf({ name, rows, problems }: Sheet, columns: Columns): TableRow[] {
  if (!rows.some(hasText)) return [];
  const [first = "", firstNames = []] = Object.entries(columns)[0] ?? [];
  const header = headerOf(rows, columns) ?? loneColumn(rows, first);
  if (!header) return [{ label: name ?? "", reason: unnamed(firstNames) }];
  const read = rows.flatMap((cells, row): TableRow[] => {
    if (row <= header.row || !hasText(cells) || isNamed(cells[header.places[first]!] ?? "", firstNames)) return [];
    const label = `${name ? `${name}!` : ""}${row + 1}`;
    const reason = problems?.get(row) ?? (hasText(cells.slice(header.names.length)) && REASONS.extraCells);
    if (reason) return [{ label, reason }];
    const named = Object.entries(header.places).map(([column, place]) => [column, cells[place]?.trim() ?? ""]);
    return [{ label, cells: Object.fromEntries(named) }];
  });
  const unused = header.names.filter((cell, place) => cell.trim() && !Object.values(header.places).includes(place));
  const note = { label: name ?? "", reason: REASONS.unusedColumns(clip(unused.map(oneLine).join(", "), 200)) };
  return unused.length > 0 ? [...read, note] : read;
}

/** Of the first rows that name the first column, the widest: a title above the header may name it too. */
function headerOf(rows: string[][], columns: Columns): Header | undefined {
  const [first = ""] = Object.keys(columns);
  const filled = (header: Header): number => header.names.filter((cell) => cell.trim()).length;
  return rows
    .flatMap((names, row) => (hasText(names) ? [{ names, row }] : []))
    .slice(0, HEADER_ROWS)
    .map(({ names, row }): Header => {
      const places = Object.entries(columns).map(([column, known]) => [
        column,
        known.map((one) => names.findIndex((cell) => isNamed(cell, [one]))).find((place) => place >= 0),
      ]);
      return { row, names, places: Object.fromEntries(places.filter(([, place]) => place !== undefined)) };
    })
    .filter(({ places }) => first in places)
    .sort((one, other) => filled(other) - filled(one))[0];
}

/** A list with no header: all its text stands in one column, and no row looks like cells that were not told apart. */
function loneColumn(rows: string[][], column: string): Header | undefined {
  const [place, ...more] = new Set(rows.flatMap((cells) => cells.flatMap((cell, at) => (hasText([cell]) ? at : []))));
  if (place === undefined || more.length > 0) return undefined;
  if (rows.filter(hasText).every((cells) => /[;\t|]/.test(cells[place]!))) return undefined;
  return { row: -1, names: Array<string>(place + 1).fill(""), places: { [column]: place } };
}

function isNamed(cell: string, names: string[]): boolean {
  if (cell.length > LONGEST_NAME || SEPARATED.test(cell)) return false;
  return [cell.trim().toLowerCase(), ...spellingsOf(cell)].some((spelling) => names.includes(spelling));
}

function unnamed(names: string[]): Text {
  const inChinese = names.find((name) => /\p{Script=Han}/u.test(name));
  return {
    en: `No column is named “${names[0]}”. Add a first row that names the columns.`,
    zh: `没有名为“${inChinese}”的列。请在第一行写上列名。`,
  };
}
