import "server-only";
import type { Article } from "@/lib/contracts/articles";
import { db, type Transaction } from "@/lib/db/database";
import { type Article as ArticleRow, type ArticleVersion, Prisma } from "@/lib/db/generated/client";
import { getSettings } from "@/lib/settings/get-settings";
import { articleColumns } from "../article-columns";
import { refuseStale } from "../etag";
import { toArticle } from "../get-article";
import { lockArticles } from "../lock-articles";
import { retireSampleSite } from "../sample-site";
import { findVersion } from "./read-versions";

type Restored = ReturnType<typeof articleColumns> & { changedBy: "restore"; editedAt: Date };

/** It counts as the owner's edit, and the text that it replaces becomes a version in its turn. */
export function restoreVersion(slug: string, id: string, ifMatch?: string | null): Promise<Article> {
  return db().$transaction(async (transaction) => {
    await lockArticles(transaction);
    const version = await findVersion(transaction, slug, id);
    const held = await transaction.article.findUnique({ where: { slug } });
    refuseStale(held, ifMatch);
    const data: Restored = { ...articleColumns(version), changedBy: "restore", editedAt: new Date() };
    const restored = held
      ? await transaction.article.update({ where: { slug }, data })
      : await bringBack(transaction, version, data);
    await retireSampleSite(transaction);
    return toArticle(restored, await getSettings(transaction));
  });
}

/** An imported article goes back to its page, or the next sync would offer a second one. */
async function bringBack(transaction: Transaction, version: ArticleVersion, text: Restored): Promise<ArticleRow> {
  const { slug, published, sourceDate, markup, storedAt: createdAt } = version;
  const deletion = await transaction.articleVersion.findFirst({
    where: { slug },
    orderBy: { id: "desc" },
    select: { pageId: true },
  });
  const where = { id: deletion?.pageId ?? "", articleId: null };
  const page = await transaction.sourcePage.findFirst({ where, select: { sourceId: true } });
  const from = page?.sourceId && { sourceId: page.sourceId, origin: "imported" as const };
  const article = await transaction.article.create({
    data: { ...text, ...(from || {}), slug, published, sourceDate, markup: markup ?? undefined, createdAt },
  });
  await transaction.sourcePage.updateMany({
    where,
    data: { articleId: article.id, conflict: null, offered: Prisma.DbNull, declined: null },
  });
  return article;
}
