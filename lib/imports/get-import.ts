import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { ImportEntry, ImportEntryQuery, ImportReport, ImportSummary } from "@/lib/contracts/imports";
import type { ListQuery, Page } from "@/lib/contracts/list";
import type { Locale, Text } from "@/lib/contracts/locale";
import { db } from "@/lib/db/database";
import type { Import } from "@/lib/db/generated/client";
import { newestFirst, toNewestPage, toPage } from "@/lib/db/page";
import { warningsOf } from "./list-warnings";
import { countEntries, type Counts } from "./runs/count-entries";
import { postponedUntil, type Run } from "./runs/lease";

const SKIPS_IN_REPORT = 1_000;

export async function getImport(id: string, locale: Locale): Promise<ImportReport> {
  const row = found(await db().import.findUnique({ where: { id } }));
  const { options, plan, results, facts, replaces } = row as Run;
  const { items } = await entriesOf(id, { outcome: "skipped", limit: SKIPS_IN_REPORT }, locale);
  const skipped = items.map(({ name, reason }) => ({ name, reason: reason ?? "" }));
  return {
    ...(await summaryOf(row, locale)),
    ...(await warningsOf(id, locale)),
    skipped,
    method: plan?.method ?? null,
    options,
    results,
    facts,
    replaces,
  };
}

/** Previews are left out. */
export async function listImports(query: ListQuery, locale: Locale): Promise<Page<ImportSummary>> {
  const { where, ...order } = newestFirst(query);
  const rows = await db().import.findMany({ where: { ...where, sourceId: { not: null } }, ...order });
  const page = toNewestPage(rows, query.limit, (row) => summaryOf(row, locale));
  return { ...page, items: await Promise.all(page.items) };
}

export async function listImportEntries(
  id: string,
  query: ImportEntryQuery,
  locale: Locale,
): Promise<Page<ImportEntry>> {
  found(await db().import.findUnique({ where: { id }, select: { id: true } }));
  return entriesOf(id, query, locale);
}

export async function summaryOf(row: Import, locale: Locale): Promise<ImportSummary> {
  const { id, name, url, sourceId, status, cancelled, partial } = row;
  const counts = (row.counts as Counts | null) ?? (await countEntries(db(), id));
  const { created = 0, updated = 0, unchanged = 0, removed = 0, skipped = 0, pending = 0 } = counts;
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  return {
    ...{ id, name, url, sourceId, status, cancelled, partial, created, updated, unchanged, removed, total },
    preview: sourceId === null,
    error: (row.error as Text | null)?.[locale] ?? null,
    skippedCount: skipped,
    processed: total - pending,
    createdAt: row.createdAt.toISOString(),
    finishedAt: row.finishedAt?.toISOString() ?? null,
    waitingUntil: postponedUntil(row)?.toISOString() ?? null,
  };
}

async function entriesOf(
  importId: string,
  { outcome, cursor, limit }: ImportEntryQuery,
  locale: Locale,
): Promise<Page<ImportEntry>> {
  const rows = await db().importEntry.findMany({
    where: { importId, outcome, id: { gt: cursor } },
    select: { id: true, name: true, slug: true, reason: true },
    orderBy: { id: "asc" },
    take: limit + 1,
  });
  return toPage(
    rows,
    limit,
    ({ id }) => id,
    (row) => ({ ...row, reason: (row.reason as Text | null)?.[locale] ?? null }),
  );
}
