import "server-only";
import { z } from "zod";
import { db, type Transaction } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";
import { REASONS } from "../reasons";
import { holdLease, type Run } from "../runs/lease";
import { lockArticles } from "@/lib/articles/lock-articles";
import { hashOfContent } from "./version";

const goneRow = z.object({ entryId: z.string(), pageId: z.string() });
type Gone = z.output<typeof goneRow>;

const AT_ONCE = 10;

/** For a sync that read everything: removes the articles of pages that the site said are no more. */
export async function removeGone(run: Run): Promise<void> {
  const gone = await queryRows(db(), goneRow)`
    SELECT entry.id AS "entryId", page.id AS "pageId"
    FROM "ImportEntry" entry JOIN "SourcePage" page ON page.key = entry.key
    WHERE entry."importId" = ${run.id} AND entry.outcome = 'skipped' AND entry.gone AND page."sourceId" = ${run.sourceId}`;
  for (let from = 0; from < gone.length; from += AT_ONCE) {
    await db().$transaction(async (transaction) => {
      await lockArticles(transaction);
      await holdLease(transaction, run);
      for (const one of gone.slice(from, from + AT_ONCE)) await removeOne(transaction, one);
    });
  }
}

async function removeOne(transaction: Transaction, { entryId, pageId }: Gone): Promise<void> {
  const page = await transaction.sourcePage.findUnique({ where: { id: pageId }, include: { article: true } });
  const entry = { where: { id: entryId } };
  if (page?.article && hashOfContent(page.article) !== page.hash) {
    await transaction.sourcePage.updateMany({ where: { id: pageId }, data: { conflict: "removed" } });
    await transaction.importEntry.updateMany({
      ...entry,
      data: { reason: REASONS.editedAndGone, slug: page.article.slug },
    });
    return;
  }
  await transaction.sourcePage.deleteMany({ where: { id: pageId } });
  if (!page?.article) return;
  await transaction.article.deleteMany({ where: { id: page.article.id } });
  await transaction.importEntry.updateMany({ ...entry, data: { outcome: "removed" } });
}
