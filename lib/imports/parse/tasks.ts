import type { Text } from "@/lib/contracts/locale";
import { listArchive, unpackArchive } from "./archive";
import { readDownload } from "./read-download";
import { readFile } from "./read-file";

export const TASKS = { readDownload, readFile, listArchive, unpackArchive };

export type Tasks = typeof TASKS;
export type TaskCall = { task: keyof Tasks; input: unknown };
export type TaskResult = { result: unknown } | { reason: Text };
