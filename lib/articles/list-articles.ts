import "server-only";
import type { ArticleListQuery, ListedArticle } from "@/lib/contracts/articles";
import type { Page } from "@/lib/contracts/list";
import { containing } from "@/lib/db/containing";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { toPage } from "@/lib/db/page";
import { getSettings } from "@/lib/settings/get-settings";
import { placeArticle } from "./place-article";
import { standingFields } from "./standing-fields";

const BEST_BY_TEXT = 20;

/** Bodies are searched by the caller's index: scanning them would hold up the embedded database. */
type FindByText = (words: string, limit: number) => Promise<{ slug: string }[]>;

/** Newest first. */
export async function listArticles(query: ArticleListQuery, findByText: FindByText): Promise<Page<ListedArticle>> {
  const { q, origin, sourceId, published, bodies, cursor, limit } = query;
  const rows = await db().article.findMany({
    where: { origin, sourceId, published, id: { lt: cursor }, OR: q ? await matching(q, findByText) : undefined },
    select: {
      id: true,
      slug: true,
      title: true,
      summary: true,
      body: bodies,
      url: true,
      sourceDate: true,
      markup: true,
      published: true,
      origin: true,
      updatedAt: true,
    },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  const counts = await db().citationCount.findMany({ where: { slug: { in: rows.map((row) => row.slug) } } });
  const timesCited = new Map(counts.map(({ slug, count }) => [slug, count]));
  const eventBodies = await bodiesOf(rows.filter((row) => placeArticle(row).kind === "event"));
  const settings = await getSettings();
  return toPage(
    rows,
    limit,
    (row) => row.id,
    ({ id, updatedAt, sourceDate, markup, ...row }) => ({
      ...row,
      ...standingFields({ ...row, sourceDate, markup, body: eventBodies.get(row.slug) }, settings),
      updatedAt: updatedAt.toISOString(),
      timesCited: timesCited.get(row.slug) ?? 0,
    }),
  );
}

/** An event's day may stand in its text alone. */
async function bodiesOf(events: { slug: string }[]): Promise<Map<string, string>> {
  if (events.length === 0) return new Map();
  const where = { slug: { in: events.map(({ slug }) => slug) } };
  const rows = await db().article.findMany({ where, select: { slug: true, body: true } });
  return new Map(rows.map(({ slug, body }) => [slug, body]));
}

async function matching(words: string, findByText: FindByText): Promise<Prisma.ArticleWhereInput[]> {
  const holds = containing(words);
  const byText = (await findByText(words, BEST_BY_TEXT)).map((article) => article.slug);
  return [{ title: holds }, { slug: holds }, { summary: holds }, { slug: { in: byText } }];
}
