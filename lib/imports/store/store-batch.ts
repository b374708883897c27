import "server-only";
import { openingProse } from "@/lib/articles/first-sentence";
import { IMPORT_LIMITS, type PreviewedArticle } from "@/lib/contracts/imports";
import type { SiteFact } from "@/lib/contracts/settings/site";
import { db } from "@/lib/db/database";
import { storableJson } from "@/lib/db/storable";
import type { Reading } from "../reading";
import { holdLease, type Run } from "../runs/lease";
import { lockArticles } from "@/lib/articles/lock-articles";
import { type Entry, recordEntries } from "./record-entries";
import { type Arrival, storeFound } from "./store-found";
import { excerptOf, faultOf, versionOf } from "./version";

const ENTRY_OF = {
  pending: { outcome: "pending" },
  passed: { outcome: "passed" },
  skipped: { outcome: "skipped" },
  failed: { outcome: "skipped" },
  gone: { outcome: "skipped", gone: true },
} as const;

/** Articles, the report and the remaining work change together, or not at all. `run` is kept up to date. */
export async function storeBatch(run: Run, readings: Reading[]): Promise<void> {
  const entries: Entry[] = [];
  const arrivals: Arrival[] = [];
  for (const reading of readings) {
    if (reading.type === "plan") run.plan = reading.plan;
    else if (reading.type === "facts") run.facts = mergeFacts(run.facts, reading.facts);
    else if (reading.type !== "found") entries.push({ ...reading, ...ENTRY_OF[reading.type] });
    else {
      const reason = faultOf(reading.found);
      if (reason) entries.push({ ...reading, outcome: "skipped", reason });
      else arrivals.push({ reading, version: versionOf(reading.found) });
    }
  }
  run.partial ||= readings.some(({ type }) => type === "failed");
  const { id, sourceId, createdAt: startedAt, partial, plan } = run;
  if (!sourceId) run.results = [...run.results, ...arrivals.map(previewOf)].slice(0, IMPORT_LIMITS.previewItems);
  const hasAdvanced = arrivals.length > 0 || entries.some(({ outcome }) => outcome !== "pending");

  await db().$transaction(async (transaction) => {
    if (sourceId && arrivals.length > 0) await lockArticles(transaction);
    const shown = JSON.parse(storableJson({ facts: run.facts, results: run.results })) as Pick<
      Run,
      "facts" | "results"
    >;
    await holdLease(transaction, run, {
      ...shown,
      partial,
      plan: plan ?? undefined,
      stalls: hasAdvanced ? 0 : undefined,
    });
    const stored: Entry[] =
      sourceId && arrivals.length > 0
        ? await storeFound(transaction, { sourceId, startedAt }, arrivals)
        : arrivals.map(({ reading }) => ({ ...reading, outcome: "passed" }));
    await recordEntries(transaction, id, [...entries, ...stored]);
  });
}

function previewOf({ version: { content, published } }: Arrival): PreviewedArticle {
  const excerpt = excerptOf(openingProse(content.body).join(" ") || content.body);
  return { title: content.title, excerpt, url: content.url, published };
}

/** Every page repeats its footer, and one in another language only relabels it. */
function mergeFacts(held: SiteFact[], found: SiteFact[]): SiteFact[] {
  const isNew = (fact: SiteFact): boolean =>
    !held.some(({ label, value }) => label === fact.label || value === fact.value);
  return [...held, ...found.filter(isNew)];
}
