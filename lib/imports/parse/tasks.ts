import type { Text } from "@/lib/contracts/locale";
import { listArchive, unpackArchive } from "./archive";
import { readDownload } from "./read-download";
import { readFile } from "./read-file";
import type { TableInput, TableRow } from "./sheets/read-table";

const readTable = async (input: TableInput): Promise<TableRow[]> =>
  (await import("./sheets/read-table")).readTable(input);

export const TASKS = { readTable, readDownload, readFile, listArchive, unpackArchive };

export type Tasks = typeof TASKS;
export type TaskCall = { task: keyof Tasks; input: unknown };
export type TaskResult = { result: unknown } | { reason: Text };
