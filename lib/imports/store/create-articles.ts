import "server-only";
import { retireSampleSite } from "@/lib/articles/sample-site";
import type { Transaction } from "@/lib/db/database";
import { newId } from "@/lib/db/new-id";
import { hashOf } from "../keys";
import { clip } from "../text";
import type { Version } from "./version";

export type NewArticle = { key: string; version: Version };

/** Returns their slugs. No article but a sample one ever gives up its slug. */
export async function createArticles(
  transaction: Transaction,
  sourceId: string,
  wanted: NewArticle[],
): Promise<string[]> {
  if (wanted.length === 0) return [];
  await retireSampleSite(transaction);
  const slugs = wanted.flatMap(slugsFor);
  await transaction.article.deleteMany({ where: { origin: "sample", slug: { in: slugs } } });
  const holders = await transaction.article.findMany({ where: { slug: { in: slugs } }, select: { slug: true } });
  const taken = new Set(holders.map(({ slug }) => slug));
  const rows = wanted.map((article) => {
    const id = newId();
    const slug =
      slugsFor(article).find((candidate) => !taken.has(candidate)) ?? `${clip(article.version.slug, 150)}-${id}`;
    taken.add(slug);
    return { ...article, id, slug };
  });
  await transaction.article.createMany({
    data: rows.map(({ id, slug, version: { content, sourceDate, markup, published } }) => {
      return { ...content, id, slug, sourceDate, markup, published, sourceId, origin: "imported" as const };
    }),
  });
  await transaction.sourcePage.createMany({
    data: rows.map(({ id, key, version: { content, hash, published } }) => {
      return { key, sourceId, articleId: id, url: content.url, hash, published };
    }),
  });
  return rows.map(({ slug }) => slug);
}

/** The second depends on the page alone, so it is the same whenever the first is taken. */
export function slugsFor({ key, version: { slug } }: NewArticle): string[] {
  return [slug, `${clip(slug, 90)}-${hashOf(key).slice(0, 6)}`];
}
