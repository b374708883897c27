import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { Article } from "@/lib/contracts/articles";
import { db } from "@/lib/db/database";
import type { Article as ArticleRow } from "@/lib/db/generated/client";

export async function getArticle(slug: string): Promise<Article> {
  return toArticle(found(await db().article.findUnique({ where: { slug } })));
}

export function toArticle(row: ArticleRow): Article {
  const { slug, title, summary, body, url, published, origin, updatedAt } = row;
  const date = row.sourceDate?.toISOString().slice(0, 10) ?? null;
  return { slug, title, summary, body, url, date, published, origin, updatedAt: updatedAt.toISOString() };
}
