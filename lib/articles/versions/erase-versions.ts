import "server-only";
import { z } from "zod";
import { found } from "@/lib/contracts/api-error";
import { DELETED_ARTICLE_DAYS } from "@/lib/contracts/article-versions";
import { db } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";
import { scheduledWorker } from "@/lib/jobs/workers";
import { DELETED_AT_ONCE } from "../act-on-articles";
import { STILL_DELETED } from "./still-deleted";

export const deletedArticlesWorker = scheduledWorker("erase-deleted-articles", "41 3 * * *", eraseLongDeleted);

export async function eraseVersions(slug: string): Promise<void> {
  const { count } = await db().articleVersion.deleteMany({ where: { slug } });
  if (count === 0) found(await db().article.findUnique({ where: { slug }, select: { id: true } }));
}

/** A deleted article goes for good, with the versions before it, unless its slug is in use again. */
export async function eraseLongDeleted(): Promise<void> {
  for (;;) {
    const deletions = await queryRows(db(), z.object({ id: z.number(), slug: z.string() }))`
      SELECT id, slug FROM "ArticleVersion" version
      WHERE ${STILL_DELETED} AND "replacedAt" < now() - make_interval(days => ${DELETED_ARTICLE_DAYS})
      ORDER BY id LIMIT ${DELETED_AT_ONCE}`;
    if (deletions.length === 0) return;
    await db().articleVersion.deleteMany({
      where: { OR: deletions.map(({ id, slug }) => ({ slug, id: { lte: id } })) },
    });
  }
}
