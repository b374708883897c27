import "server-only";
import { ApiError, found } from "@/lib/contracts/api-error";
import type { ConflictChoice, SourceConflict } from "@/lib/contracts/imports";
import type { ListQuery, Page } from "@/lib/contracts/list";
import { db, type Transaction } from "@/lib/db/database";
import type { Article, SourcePage } from "@/lib/db/generated/client";
import { toPage } from "@/lib/db/page";
import { createArticles } from "../store/create-articles";
import { lockArticles } from "@/lib/articles/lock-articles";
import { NO_CONFLICT, takeVersion } from "../store/update-article";
import { excerptOf, type Version } from "../store/version";

type Disputed = SourcePage & { article: Article | null };

const LEAD_IN_CHARACTERS = 120;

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

/** The page is gone. An article that is kept becomes the owner's own, and is served here. */
async function letGo(transaction: Transaction, { id, article }: Disputed, keep: ConflictChoice["keep"]): Promise<void> {
  await transaction.sourcePage.deleteMany({ where: { id } });
  if (!article) return;
  const where = { id: article.id };
  if (keep === "theirs") await transaction.article.deleteMany({ where });
  else await transaction.article.updateMany({ where, data: { sourceId: null, origin: "written", url: null } });
}

async function takeTheirs(transaction: Transaction, sourceId: string, page: Disputed): Promise<void> {
  const { id, key, article, offered } = page;
  const version = offered as Version;
  if (article) return takeVersion(transaction, id, article.slug, version, article.published);
  await transaction.sourcePage.deleteMany({ where: { id } });
  await createArticles(transaction, sourceId, [{ key, version }]);
}

/** Both excerpts start shortly before the first difference. */
function toConflict({ id, url, conflict, article, offered }: Disputed): SourceConflict {
  const theirs = conflict === "removed" ? undefined : (offered as Version).content;
  let same = 0;
  while (article && theirs && same < article.body.length && article.body[same] === theirs.body[same]) same++;
  const shown = (side: { title: string; body: string } | null | undefined): SourceConflict["mine"] =>
    side ? { title: side.title, excerpt: excerptOf(side.body, Math.max(0, same - LEAD_IN_CHARACTERS)) } : null;
  const kind = conflict === "removed" ? conflict : article ? "changed" : "deleted";
  return { id, kind, url, slug: article?.slug ?? null, mine: shown(article), theirs: shown(theirs) };
}
