import type { Text } from "@/lib/contracts/locale";
import { listArchive, unpackArchive } from "./archive";
import { readDownload } from "./read-download";
import { readFile } from "./read-file";

export const TASKS = { readDownload, readFile, listArchive, unpackArchive };

export type Tasks = typeof TASKS;
export type Order = { task: keyof Tasks; input: unknown };
export type Answer = { result: unknown } | { reason: Text };
