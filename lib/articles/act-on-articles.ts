import "server-only";
import type { BulkArticleAction } from "@/lib/contracts/articles";
import { db } from "@/lib/db/database";

export async function actOnArticles({ action, slugs }: BulkArticleAction): Promise<{ count: number }> {
  const where = { slug: { in: slugs } };
  if (action === "delete") return db().article.deleteMany({ where });
  return db().article.updateMany({ where, data: { published: action === "publish" } });
}
