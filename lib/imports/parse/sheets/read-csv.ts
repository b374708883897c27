import Papa from "papaparse";
import { REASONS } from "../../reasons";
import type { FilePart } from "../read-file";
import { findHeader } from "./find-header";
import { readSheets, type Sheet } from "./read-rows";

const SEPARATORS = [",", ";", "\t", "|", "，", "；"];
const HEAD_CHARACTERS = 20_000;

export function readCsv(text: string): FilePart[] {
  return readSheets([csvSheet(text, findHeader)]);
}

export function csvSheet(text: string, headerOf: (rows: string[][]) => unknown): Sheet {
  // The separator is the one that makes a header: a guess from the first lines is misled by a title above it.
  const head = text.slice(0, HEAD_CHARACTERS);
  const delimiter = SEPARATORS.find((delimiter) => headerOf(Papa.parse<string[]>(head, { delimiter }).data));
  const { data: rows, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const unclosed = errors.filter(({ type }) => type === "Quotes");
  return { rows, problems: new Map(unclosed.map(({ row = 0 }) => [row, REASONS.openQuote])) };
}
