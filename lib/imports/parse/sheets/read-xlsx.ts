import readXlsxFile from "read-excel-file/node";
import { officeParts, packed } from "../archive";
import type { FilePart } from "../read-file";
import { asShown } from "./as-shown";
import { withMarkedText } from "./marked-text";
import { readSheets, type Sheet } from "./read-rows";
import { type Layout, layoutsOf } from "./sheet-layouts";
import { withShownNumbers } from "./shown-numbers";

export async function readXlsx(bytes: Uint8Array): Promise<FilePart[]> {
  return readSheets(await xlsxSheets(bytes));
}

export async function xlsxSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = await officeParts(bytes);
  const sheets = await readXlsxFile(packed(withMarkedText(withShownNumbers(parts))));
  const layouts = layoutsOf(parts);
  return sheets.map(({ sheet, data }) => {
    const rows = data.map((cells) => cells.map(cellText));
    return { name: sheets.length > 1 ? sheet : undefined, ...asShown(rows, layouts.get(sheet) as Layout) };
  });
}

function cellText(cell: unknown): string {
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  if (!(cell instanceof Date)) return String(cell ?? "").replace(/(_x000D_|\r)\n?/g, "\n");
  // Excel keeps a time of day as a date in 1899, or on the first day of 1904 in a workbook from an older Mac.
  const [day = "", time = ""] = new Date(cell.getTime() + 500).toISOString().slice(0, 16).split("T");
  return day < "1900" || day === "1904-01-01" ? time : `${day} ${time}`.replace(" 00:00", "");
}
