import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { ImportReport, ImportWarning, WarnedEntry } from "@/lib/contracts/imports";
import type { ListQuery, Page } from "@/lib/contracts/list";
import type { Locale } from "@/lib/contracts/locale";
import { db } from "@/lib/db/database";
import { toPage } from "@/lib/db/page";
import { warningMessages } from "@/lib/i18n/import-warnings";

const IN_REPORT = 50;

/** The pages and files that have warnings, in the order in which they were found. */
export async function listWarnings(id: string, query: ListQuery, locale: Locale): Promise<Page<WarnedEntry>> {
  found(await db().import.findUnique({ where: { id }, select: { id: true } }));
  return warnedEntries(id, query, locale);
}

export async function warningsOf(
  importId: string,
  locale: Locale,
): Promise<Pick<ImportReport, "warned" | "warnedCount">> {
  const { items } = await warnedEntries(importId, { limit: IN_REPORT }, locale);
  const isAll = items.length < IN_REPORT;
  const warnedCount = isAll ? items.length : await db().importEntry.count({ where: { importId, warned: true } });
  return { warned: items, warnedCount };
}

async function warnedEntries(
  importId: string,
  { cursor, limit }: ListQuery,
  locale: Locale,
): Promise<Page<WarnedEntry>> {
  const rows = await db().importEntry.findMany({
    where: { importId, warned: true, id: { gt: cursor } },
    select: { id: true, name: true, slug: true, warnings: true },
    orderBy: { id: "asc" },
    take: limit + 1,
  });
  const worded = (warning: ImportWarning): WarnedEntry["warnings"][number] => ({
    ...warning,
    message: warningMessages[locale].kinds[warning.kind],
  });
  return toPage(
    rows,
    limit,
    ({ id }) => id,
    (row) => ({ ...row, warnings: (row.warnings as ImportWarning[]).map(worded) }),
  );
}
