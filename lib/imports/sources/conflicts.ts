import "server-only";
import { ApiError, found } from "@/lib/contracts/api-error";
import type { ArticleText } from "@/lib/contracts/article-versions";
import type { ConflictChoice, SourceConflict } from "@/lib/contracts/imports";
import type { ListQuery, Page } from "@/lib/contracts/list";
import { db, type Transaction } from "@/lib/db/database";
import type { Article, SourcePage } from "@/lib/db/generated/client";
import { toPage } from "@/lib/db/page";
import { wholeKeyOf } from "../keys";
import { createArticles } from "../store/create-articles";
import { lockArticles } from "@/lib/articles/lock-articles";
import { NO_CONFLICT, takeVersion } from "../store/update-article";
import { excerptOf, hashOfContent, textOfContent, type Version } from "../store/version";
import { pageKey } from "../web/page-key";
import { keepAsOwn } from "./keep-as-own";

type Disputed = SourcePage & { article: Article | null };

const LEAD_IN_CHARACTERS = 120;
const SETTLED_AT_ONCE = 10;

export async function listConflicts(sourceId: string, { cursor, limit }: ListQuery): Promise<Page<SourceConflict>> {
  found(await db().source.findUnique({ where: { id: sourceId } }));
  const pages = await db().sourcePage.findMany({
    where: { sourceId, conflict: { not: null }, id: { gt: cursor } },
    include: { article: true },
    orderBy: { id: "asc" },
    take: limit + 1,
  });
  return toPage(pages, limit, ({ id }) => id, toConflict);
}

export function settleConflict(sourceId: string, { pageId, keep }: ConflictChoice): Promise<void> {
  return db().$transaction(async (transaction) => {
    await lockArticles(transaction);
    const page = found(
      await transaction.sourcePage.findFirst({ where: { id: pageId, sourceId }, include: { article: true } }),
    );
    if (!page.conflict) throw new ApiError("conflict");
    if (page.conflict === "removed") await letGo(transaction, page, keep);
    else if (keep === "theirs") await takeTheirs(transaction, sourceId, page);
    else
      await transaction.sourcePage.updateMany({
        where: { id: pageId },
        data: { ...NO_CONFLICT, declined: (page.offered as Version).hash },
      });
  });
}

/** The same choice for every article that is offered for removal. */
export async function settleRemovals(sourceId: string, keep: ConflictChoice["keep"]): Promise<void> {
  found(await db().source.findUnique({ where: { id: sourceId } }));
  for (let isLeft = true; isLeft;) {
    isLeft = await db().$transaction(async (transaction) => {
      await lockArticles(transaction);
      const where = { sourceId, conflict: "removed" } as const;
      const pages = await transaction.sourcePage.findMany({ where, include: { article: true }, take: SETTLED_AT_ONCE });
      for (const page of pages) await letGo(transaction, page, keep);
      return pages.length > 0;
    });
  }
}

/** An article that is kept becomes the owner's own. If its link led to the page that is gone, it is served here. */
async function letGo(
  transaction: Transaction,
  { id, key, article }: Disputed,
  keep: ConflictChoice["keep"],
): Promise<void> {
  if (!article || keep === "theirs") {
    await transaction.sourcePage.deleteMany({ where: { id } });
    if (article) await transaction.article.deleteMany({ where: { id: article.id } });
    return;
  }
  await keepAsOwn(transaction, [article.id]);
  if (article.url && pageKey(article.url) === wholeKeyOf(key)) {
    await transaction.article.updateMany({ where: { id: article.id }, data: { url: null, changedBy: "editor" } });
  }
}

async function takeTheirs(transaction: Transaction, sourceId: string, page: Disputed): Promise<void> {
  const { id, key, article, offered } = page;
  const version = offered as Version;
  if (article) return takeVersion(transaction, id, article.slug, version, article.published);
  await transaction.sourcePage.deleteMany({ where: { id } });
  await createArticles(transaction, sourceId, [{ key, version }]);
}

/** Both excerpts start shortly before the first difference. */
function toConflict({ id, url, hash, conflict, article, offered }: Disputed): SourceConflict {
  const theirs = conflict === "removed" ? undefined : (offered as Version).content;
  let same = 0;
  while (article && theirs && same < article.body.length && article.body[same] === theirs.body[same]) same++;
  const shown = (side: ArticleText | null | undefined): SourceConflict["mine"] =>
    side ? { ...textOfContent(side), excerpt: excerptOf(side.body, Math.max(0, same - LEAD_IN_CHARACTERS)) } : null;
  const kind = conflict === "removed" ? conflict : article ? "changed" : "deleted";
  const edited = article !== null && hashOfContent(article) !== hash;
  return { id, kind, edited, url, slug: article?.slug ?? null, mine: shown(article), theirs: shown(theirs) };
}
