import "server-only";
import { lockArticles } from "@/lib/articles/lock-articles";
import { db, type Transaction } from "@/lib/db/database";
import { REASONS } from "../reasons";
import { holdLease, type Run } from "../runs/lease";
import { type Ending, findMissing, type Missing } from "./find-missing";
import { type Entry, recordEntries } from "./record-entries";
import { NO_CONFLICT } from "./update-article";
import { hashOfContent } from "./version";

const AT_ONCE = 10;

/**
 * An article goes unasked only if it is unedited and a live site said that its page is no more: in a sync that read
 * everything, or after an earlier one had offered it. Whatever else is missing is offered for removal.
 */
export async function settleMissing(run: Run, ending: Ending): Promise<void> {
  const missing: Missing[] = [];
  for await (const one of findMissing(run, ending)) missing.push(one);
  for (let from = 0; from < missing.length; from += AT_ONCE) {
    await db().$transaction(async (transaction) => {
      await lockArticles(transaction);
      await holdLease(transaction, run);
      const entries: Entry[] = [];
      for (const one of missing.slice(from, from + AT_ONCE)) {
        const entry = await settleOne(transaction, run, { ...one, isGone: one.isGone && ending.isSound });
        if (entry) entries.push(entry);
      }
      await recordEntries(transaction, run.id, entries);
    });
  }
}

async function settleOne(transaction: Transaction, run: Run, missing: Missing): Promise<Entry | undefined> {
  const where = { id: missing.pageId };
  const page = await transaction.sourcePage.findUnique({ where, omit: { offered: true }, include: { article: true } });
  const isCertain = missing.isGone && (!run.partial || page?.conflict === "removed");
  if (!page?.article) {
    // The owner has deleted it already, and there is nothing left to bring back.
    if (isCertain) await transaction.sourcePage.deleteMany({ where });
    else await transaction.sourcePage.updateMany({ where, data: { ...NO_CONFLICT, declined: undefined } });
    return undefined;
  }
  const { key, article } = page;
  if (!run.url && (await followMove(transaction, run.id, page.id, article.slug))) return undefined;
  const isPart = key.includes("#") && missing.name !== undefined;
  const entry = { key, name: isPart ? `${missing.name}: ${article.title}` : (missing.name ?? article.title) };
  const isEdited = hashOfContent(article) !== page.hash;
  if (isCertain && !isEdited) {
    await transaction.sourcePage.deleteMany({ where });
    await transaction.article.deleteMany({ where: { id: article.id } });
    return { ...entry, outcome: "removed", reason: missing.cause, gone: true };
  }
  await transaction.sourcePage.updateMany({ where, data: { conflict: "removed" } });
  const reason = isCertain ? REASONS.editedAndGone : REASONS.offered(missing.cause);
  return { ...entry, outcome: "skipped", reason, slug: article.slug, gone: missing.isGone };
}

/** A file that was only moved came in as a copy of its own article, which follows it. */
async function followMove(transaction: Transaction, importId: string, pageId: string, slug: string): Promise<boolean> {
  const copy = await transaction.importEntry.findFirst({
    where: { importId, outcome: "skipped", slug },
    select: { key: true },
  });
  if (!copy || (await transaction.sourcePage.count({ where: copy })) > 0) return false;
  await transaction.sourcePage.updateMany({ where: { id: pageId }, data: { ...NO_CONFLICT, key: copy.key } });
  return true;
}
