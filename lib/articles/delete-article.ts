import "server-only";
import { found } from "@/lib/contracts/api-error";
import { db } from "@/lib/db/database";
import { refuseStale } from "./etag";
import { lockArticles } from "./lock-articles";

export function deleteArticle(slug: string, ifMatch?: string | null): Promise<void> {
  return db().$transaction(async (transaction) => {
    await lockArticles(transaction);
    refuseStale(found(await transaction.article.findUnique({ where: { slug } })), ifMatch);
    await transaction.article.deleteMany({ where: { slug } });
  });
}
