import "server-only";
import type { Transaction } from "@/lib/db/database";
import type { Article } from "@/lib/db/generated/client";
import type { FoundReading } from "../reading";
import { REASONS } from "../reasons";
import { adoptOrphan, adoptPage } from "./adopt-orphan";
import { createArticles, type NewArticle, slugsFor } from "./create-articles";
import type { Entry, EntryOutcome } from "./record-entries";
import { updateArticle } from "./update-article";
import { hashOfContent, type Version } from "./version";

export type Arrival = { reading: FoundReading; version: Version };
export type ImportTarget = { sourceId: string; startedAt: Date };

/** Each arrival becomes a new article, brings its own up to date, or is already here. */
export async function storeFound(transaction: Transaction, into: ImportTarget, arrivals: Arrival[]): Promise<Entry[]> {
  const pages = await transaction.sourcePage.findMany({
    where: { key: { in: arrivals.map(({ reading }) => reading.key) } },
    omit: { offered: true },
    include: {
      article: { select: { id: true, slug: true, published: true, sourceDate: true, markup: true, editedAt: true } },
      source: { select: { kind: true } },
    },
  });
  const entries: Entry[] = [];
  const unknown: Arrival[] = [];
  for (const { reading, version } of arrivals) {
    const page = pages.find(({ key }) => key === reading.key);
    // Deleting an article keeps it from coming back only for as long as its source lasts.
    const isSpent = page && !page.sourceId && !page.article;
    if (isSpent) await transaction.sourcePage.deleteMany({ where: { id: page.id } });
    if (!page || isSpent) {
      unknown.push({ reading, version });
      continue;
    }
    // A feed and its site word one page differently, and would overwrite each other in turn. The site has the say.
    const isShared = page.sourceId !== null && page.sourceId !== into.sourceId;
    if (isShared && reading.fromFeed && page.article) {
      entries.push({ ...reading, outcome: "skipped", reason: REASONS.alreadyHere(page.article.slug) });
      continue;
    }
    if (!page.source || (isShared && page.source.kind === "feed" && !reading.fromFeed)) {
      await adoptPage(transaction, page, into.sourceId);
    }
    entries.push({ ...reading, ...(await updateArticle(transaction, page, version)) });
  }
  return [...entries, ...(await storeUnknown(transaction, into, unknown))];
}

async function storeUnknown(transaction: Transaction, into: ImportTarget, arrivals: Arrival[]): Promise<Entry[]> {
  if (arrivals.length === 0) return [];
  const wantedOf = ({ reading, version }: Arrival): NewArticle => ({ key: reading.key, version });
  const namesakes = await transaction.article.findMany({
    where: {
      slug: { in: arrivals.map(wantedOf).flatMap(slugsFor) },
      origin: { not: "sample" },
      createdAt: { lt: into.startedAt },
    },
  });
  const copies = await findCopies(transaction, into, arrivals, namesakes);
  const outcomes = new Map<Arrival, EntryOutcome>();
  for (const arrival of arrivals) {
    const page = await adoptOrphan(transaction, into.sourceId, wantedOf(arrival), namesakes);
    const slug = copies.get(arrival.version.hash);
    if (page) outcomes.set(arrival, await updateArticle(transaction, page, arrival.version));
    else if (slug) outcomes.set(arrival, { outcome: "skipped", reason: REASONS.alreadyHere(slug), slug });
  }
  const fresh = arrivals.filter((arrival) => !outcomes.has(arrival));
  const slugs = await createArticles(transaction, into.sourceId, fresh.map(wantedOf));
  return arrivals.map((arrival) => ({
    ...arrival.reading,
    ...(outcomes.get(arrival) ?? { outcome: "created", slug: slugs[fresh.indexOf(arrival)] }),
  }));
}

/** Slugs by hash, of what came in before under another file's name, or was exported from here. */
async function findCopies(
  transaction: Transaction,
  into: ImportTarget,
  arrivals: Arrival[],
  namesakes: Article[],
): Promise<Map<string, string>> {
  const imported = await transaction.sourcePage.findMany({
    where: { hash: { in: arrivals.map(({ version }) => version.hash) }, createdAt: { lt: into.startedAt } },
    select: { hash: true, article: { select: { slug: true } } },
  });
  return new Map([
    ...imported.flatMap(({ hash, article }) => (article ? [[hash, article.slug] as const] : [])),
    ...namesakes.map((article) => [hashOfContent(article), article.slug] as const),
  ]);
}
