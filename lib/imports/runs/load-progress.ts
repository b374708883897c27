import "server-only";
import { db } from "@/lib/db/database";
import type { Hint, Item, EarlierProgress } from "../reading";
import { pageKey } from "../web/page-key";

const AT_ONCE = 1_000;

export async function loadProgress(importId: string): Promise<EarlierProgress> {
  const entries = await inPages((after) =>
    db().importEntry.findMany({ where: { importId, key: { gt: after } }, orderBy: { key: "asc" }, take: AT_ONCE }),
  );
  const progress: EarlierProgress = { pending: [], settled: new Set(), fingerprints: new Map() };
  // Back in the order in which they were found.
  entries.sort((one, other) => (one.id < other.id ? -1 : 1));
  for (const { key, name, outcome, hint, fingerprint, gone } of entries) {
    if (outcome === "pending") progress.pending.push({ key, name, hint: (hint as Hint | null) ?? undefined });
    else progress.settled.add(key);
    if (fingerprint && !gone) progress.fingerprints.set(fingerprint, name);
  }
  return progress;
}

/** The pages that a source has stored, less those with no address of their own, such as a sheet's rows. */
export async function loadKnownPages(sourceId: string): Promise<Item[]> {
  const pages = await inPages((after) =>
    db().sourcePage.findMany({
      where: { sourceId, key: { gt: after } },
      select: { key: true, url: true },
      orderBy: { key: "asc" },
      take: AT_ONCE,
    }),
  );
  return pages.flatMap(({ key, url }) => (url && pageKey(url) === key ? [{ key, name: url }] : []));
}

async function inPages<Row extends { key: string }>(load: (after: string) => Promise<Row[]>): Promise<Row[]> {
  const rows: Row[] = [];
  for (;;) {
    const page = await load(rows.at(-1)?.key ?? "");
    rows.push(...page);
    if (page.length < AT_ONCE) return rows;
  }
}
