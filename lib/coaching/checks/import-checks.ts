import "server-only";
import { invalidField } from "@/lib/contracts/api-error";
import { CHECK_LIMITS, type CheckInput, type ChecksAdded, checksFileFields } from "@/lib/contracts/checks";
import type { Locale } from "@/lib/contracts/locale";
import { readForm, tooLarge } from "@/lib/http/read-body";
import { validate } from "@/lib/http/validate";
import { parseInThread } from "@/lib/imports/parse/parse-in-thread";
import { REASONS } from "@/lib/imports/reasons";
import { asRefusal } from "@/lib/imports/refusal";
import { openLibrary } from "@/lib/search/open-library";
import { getSettings } from "@/lib/settings/get-settings";
import { CHECK_COLUMNS, readCheckRow } from "./read-check-row";
import { keyOf, saveChecks } from "./save-checks";

const ENVELOPE_BYTES = 16 * 1024;
const ONE_FILE = { en: "Choose one file.", zh: "请选择一个文件。" };

/** Saves the rows that can be read, and names each of the others with its reason. */
export async function importChecks(request: Request, locale: Locale): Promise<ChecksAdded> {
  const { file, encoding } = await receive(request);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const table = { path: file.name, bytes, encoding, columns: CHECK_COLUMNS, mostRows: CHECK_LIMITS.saved };
  const rows = await parseInThread("readTable", table).catch((error: unknown) => {
    throw invalidField("file", asRefusal(error).reason);
  });
  const library = await openLibrary();
  const checks = new Map<string, CheckInput>();
  const skipped: ChecksAdded["skipped"] = [];
  for (const row of rows) {
    const read = "cells" in row ? readCheckRow(row.cells, library) : row;
    if ("question" in read && !checks.has(keyOf(read.question))) checks.set(keyOf(read.question), read);
    else skipped.push({ name: row.label, reason: ("reason" in read ? read.reason : REASONS.repeatedRow)[locale] });
  }
  return { ...(await saveChecks([...checks.values()].reverse(), "own")), skipped };
}

async function receive(request: Request): Promise<{ file: File; encoding: string }> {
  const form = await readForm(request, CHECK_LIMITS.fileBytes + ENVELOPE_BYTES);
  const [file, ...more] = form.getAll("file");
  if (!(file instanceof File) || more.length > 0) throw invalidField("file", ONE_FILE);
  if (file.size > CHECK_LIMITS.fileBytes) throw tooLarge(CHECK_LIMITS.fileBytes);
  const { encoding } = validate(checksFileFields, Object.fromEntries([...form].filter(([name]) => name !== "file")));
  return { file, encoding: encoding ?? ((await getSettings()).phoneRegion === "CN" ? "gb18030" : "utf-8") };
}
