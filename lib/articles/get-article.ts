import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { Article } from "@/lib/contracts/articles";
import { db } from "@/lib/db/database";
import type { Article as ArticleRow } from "@/lib/db/generated/client";

export async function getArticle(slug: string): Promise<Article> {
  return toArticle(found(await db().article.findUnique({ where: { slug } })));
}

export function toArticle({ slug, title, summary, body, url, published, origin, updatedAt }: ArticleRow): Article {
  return { slug, title, summary, body, url, published, origin, updatedAt: updatedAt.toISOString() };
}
