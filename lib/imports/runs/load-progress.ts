import "server-only";
import { setImmediate as breathe } from "node:timers/promises";
import { db } from "@/lib/db/database";
import { wholeKeyOf } from "../keys";
import type { Hint, Item, EarlierProgress } from "../reading";
import { pageKey } from "../web/page-key";

export const LOADED_AT_ONCE = 1_000;
const KEYED_AT_ONCE = 500;

export async function loadProgress(importId: string): Promise<EarlierProgress> {
  const entries = await inPages((after) =>
    db().importEntry.findMany({
      where: { importId, key: { gt: after } },
      orderBy: { key: "asc" },
      take: LOADED_AT_ONCE,
    }),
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

/** The addresses that a source has stored articles from. A sheet's rows share theirs. */
export async function loadKnownPages(sourceId: string): Promise<Item[]> {
  const pages = await inPages((after) =>
    db().sourcePage.findMany({
      where: { sourceId, key: { gt: after } },
      select: { key: true, url: true },
      orderBy: { key: "asc" },
      take: LOADED_AT_ONCE,
    }),
  );
  const known = new Map<string, Item>();
  for (const [index, page] of pages.entries()) {
    if (index % KEYED_AT_ONCE === 0) await breathe();
    const key = page.url && pageKey(page.url);
    if (page.url && key && (key === page.key || key === wholeKeyOf(page.key))) known.set(key, { key, name: page.url });
  }
  return [...known.values()];
}

export async function inPages<Row extends { key: string }>(load: (after: string) => Promise<Row[]>): Promise<Row[]> {
  const rows: Row[] = [];
  for (;;) {
    const page = await load(rows.at(-1)?.key ?? "");
    rows.push(...page);
    if (page.length < LOADED_AT_ONCE) return rows;
  }
}
