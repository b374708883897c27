import "server-only";
import type { Transaction } from "@/lib/db/database";
import type { FoundReading } from "../reading";
import { REASONS } from "../reasons";
import { createArticles } from "./create-articles";
import type { Entry } from "./record-entries";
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
    if (!page) {
      unknown.push({ reading, version });
      continue;
    }
    // A feed and its site word one page differently, and would overwrite each other in turn. The site has the say.
    const isShared = page.sourceId !== into.sourceId;
    if (isShared && reading.fromFeed && page.article) {
      entries.push({ ...reading, outcome: "skipped", reason: REASONS.alreadyHere(page.article.slug) });
      continue;
    }
    if (isShared && page.source?.kind === "feed" && !reading.fromFeed) await adopt(transaction, page, into.sourceId);
    entries.push({ ...reading, ...(await updateArticle(transaction, page, version)) });
  }
  return [...entries, ...(await storeUnknown(transaction, into, unknown))];
}

async function storeUnknown(transaction: Transaction, into: ImportTarget, arrivals: Arrival[]): Promise<Entry[]> {
  if (arrivals.length === 0) return [];
  const copies = await findCopies(
    transaction,
    into,
    arrivals.map(({ version }) => version),
  );
  const fresh = arrivals.filter(({ version }) => !copies.has(version.hash));
  const wanted = fresh.map(({ reading, version }) => ({ key: reading.key, version }));
  const slugs = await createArticles(transaction, into.sourceId, wanted);
  return arrivals.map((arrival) => {
    const slug = copies.get(arrival.version.hash);
    return slug
      ? { ...arrival.reading, outcome: "skipped", reason: REASONS.alreadyHere(slug), slug }
      : { ...arrival.reading, outcome: "created", slug: slugs[fresh.indexOf(arrival)] };
  });
}

/** Slugs by hash, of what came in before under another file's name, or was exported from here. */
async function findCopies(
  transaction: Transaction,
  into: ImportTarget,
  versions: Version[],
): Promise<Map<string, string>> {
  const imported = await transaction.sourcePage.findMany({
    where: { hash: { in: versions.map(({ hash }) => hash) }, createdAt: { lt: into.startedAt } },
    select: { hash: true, article: { select: { slug: true } } },
  });
  const namesakes = await transaction.article.findMany({
    where: {
      slug: { in: versions.map(({ slug }) => slug) },
      origin: { not: "sample" },
      createdAt: { lt: into.startedAt },
    },
  });
  return new Map([
    ...imported.flatMap(({ hash, article }) => (article ? [[hash, article.slug] as const] : [])),
    ...namesakes.map((article) => [hashOfContent(article), article.slug] as const),
  ]);
}

async function adopt(
  transaction: Transaction,
  page: { id: string; articleId: string | null },
  sourceId: string,
): Promise<void> {
  await transaction.sourcePage.updateMany({ where: { id: page.id }, data: { sourceId } });
  if (page.articleId) await transaction.article.updateMany({ where: { id: page.articleId }, data: { sourceId } });
}
