import "server-only";
import type { BulkArticleAction } from "@/lib/contracts/articles";
import { db } from "@/lib/db/database";

/** Few, since deleting an article copies its text to its versions. */
export const DELETED_AT_ONCE = 25;

export async function actOnArticles({ action, slugs }: BulkArticleAction): Promise<{ count: number }> {
  if (action !== "delete") {
    return db().article.updateMany({ where: { slug: { in: slugs } }, data: { published: action === "publish" } });
  }
  return db().$transaction(async (transaction) => {
    let count = 0;
    for (let from = 0; from < slugs.length; from += DELETED_AT_ONCE) {
      const where = { slug: { in: slugs.slice(from, from + DELETED_AT_ONCE) } };
      count += (await transaction.article.deleteMany({ where })).count;
    }
    return { count };
  });
}
