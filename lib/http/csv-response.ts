import "server-only";
import { TZDate } from "@date-fns/tz";
import { format } from "date-fns/format";
import Papa from "papaparse";
import { LIMITS } from "@/lib/contracts/limits";
import type { ListQuery, Page } from "@/lib/contracts/list";

export type Columns<Item> = [header: string, cell: (item: Item) => string | null][];

/** Without it Excel reads the file in the machine's own code page, and garbles Chinese. */
const BYTE_ORDER_MARK = "\uFEFF";
/** Papa Parse's own pattern misses a cell of several lines, leading space, and the full-width signs. */
const FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** Streams every page of a list as a spreadsheet in which no cell can run as a formula. */
export function csvResponse<Item>(
  name: string,
  columns: Columns<Item>,
  list: (query: ListQuery) => Promise<Page<Item>>,
): Response {
  let cursor: string | undefined;
  const rows = new ReadableStream<string>({
    start: (stream) => stream.enqueue(BYTE_ORDER_MARK + lines([columns.map(([header]) => header)])),
    async pull(stream) {
      const { items, nextCursor } = await list({ cursor, limit: LIMITS.pageItems });
      if (items.length > 0) stream.enqueue(lines(items.map((item) => columns.map(([, cell]) => cell(item)))));
      if (nextCursor) cursor = nextCursor;
      else stream.close();
    },
  });
  return new Response(rows.pipeThrough(new TextEncoderStream()), {
    headers: { "content-type": "text/csv; charset=utf-8", "content-disposition": `attachment; filename="${name}.csv"` },
  });
}

/** In the one form that a spreadsheet takes for a date in every country. */
export function timeCell(instant: string | null, timeZone: string): string | null {
  return instant && format(new TZDate(instant, timeZone), "yyyy-MM-dd HH:mm");
}

function lines(rows: (string | null)[][]): string {
  // Quoted throughout, for the spreadsheets that would split a cell at a semicolon.
  return `${Papa.unparse(rows, { quotes: true, escapeFormulae: FORMULA })}\r\n`;
}
