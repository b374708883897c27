import "server-only";
import type { ArticleListQuery, ListedArticle } from "@/lib/contracts/articles";
import type { Page } from "@/lib/contracts/list";
import { containing } from "@/lib/db/containing";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { toPage } from "@/lib/db/page";
import { openLibrary } from "@/lib/search/open-library";

const BEST_BY_TEXT = 20;

/** Newest first. */
export async function listArticles(query: ArticleListQuery): Promise<Page<ListedArticle>> {
  const { q, origin, sourceId, published, bodies, cursor, limit } = query;
  const rows = await db().article.findMany({
    where: { origin, sourceId, published, id: { lt: cursor }, OR: q ? await matching(q) : undefined },
    select: {
      id: true,
      slug: true,
      title: true,
      summary: true,
      body: bodies,
      url: true,
      sourceDate: true,
      published: true,
      origin: true,
      updatedAt: true,
    },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  const counts = await db().citationCount.findMany({ where: { slug: { in: rows.map((row) => row.slug) } } });
  const timesCited = new Map(counts.map(({ slug, count }) => [slug, count]));
  return toPage(
    rows,
    limit,
    (row) => row.id,
    ({ id, updatedAt, sourceDate, ...row }) => ({
      ...row,
      date: sourceDate?.toISOString().slice(0, 10) ?? null,
      updatedAt: updatedAt.toISOString(),
      timesCited: timesCited.get(row.slug) ?? 0,
    }),
  );
}

/** Bodies are searched through the index: scanning them would hold up the embedded database. */
async function matching(words: string): Promise<Prisma.ArticleWhereInput[]> {
  const holds = containing(words);
  const byText = (await openLibrary()).findArticles(words, BEST_BY_TEXT).map((article) => article.slug);
  return [{ title: holds }, { slug: holds }, { summary: holds }, { slug: { in: byText } }];
}
