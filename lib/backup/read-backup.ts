import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { StartupError } from "@/lib/config/startup-error";
import {
  BACKUP_VERSION,
  backupEnd,
  type BackupHeader,
  backupHeader,
  BATCH,
  type TableHeading,
  tableHeading,
} from "./backup-format";

/** Rows of one table, each still its line of JSON. */
export type RowBatch = TableHeading & { lines: string[] };

export async function readHeader(file: string): Promise<BackupHeader> {
  for await (const line of linesOf(file)) {
    const header = backupHeader.safeParse(parseLine(line, file)).data;
    if (!header) break;
    if (header.version > BACKUP_VERSION)
      throw new StartupError(`${file} is newer than this program. Upgrade Frontdesk.`);
    return header;
  }
  throw notWhole(file);
}

/** Throws at the end if the file was cut short. */
export async function* readRows(file: string): AsyncGenerator<RowBatch> {
  let batch: RowBatch = { table: "", columns: [], lines: [] };
  let characters = 0;
  let rows = 0;
  let statedRows: number | undefined;
  for await (const line of linesOf(file)) {
    const isRow = line.startsWith("[");
    if (batch.lines.length > 0 && (!isRow || batch.lines.length >= BATCH.rows || characters >= BATCH.characters)) {
      yield batch;
      batch = { ...batch, lines: [] };
      characters = 0;
    }
    if (isRow) {
      batch.lines.push(line);
      characters += line.length;
      rows += 1;
    } else {
      const mark = parseLine(line, file);
      batch = { ...batch, ...tableHeading.safeParse(mark).data };
      statedRows = backupEnd.safeParse(mark).data?.rows;
    }
  }
  if (statedRows !== rows) throw notWhole(file);
}

async function* linesOf(file: string): AsyncGenerator<string> {
  const input = pipeline(createReadStream(file), createGunzip(), () => {});
  try {
    // Chunk by chunk: a line reader left to itself would read ahead of the database without bound.
    let rest = "";
    for await (const chunk of input.setEncoding("utf8") as AsyncIterable<string>) {
      const lines = chunk.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      yield* lines;
    }
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall ? new StartupError(`Cannot read ${file} (${code}).`) : notWhole(file);
  }
}

function parseLine(line: string, file: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw notWhole(file);
  }
}

function notWhole(file: string): StartupError {
  return new StartupError(`${file} is not a whole Frontdesk backup. Nothing was changed.`);
}
