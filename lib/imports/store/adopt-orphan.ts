import "server-only";
import { areAlike } from "@/lib/articles/share-of-words";
import type { Transaction } from "@/lib/db/database";
import type { Article } from "@/lib/db/generated/client";
import { pageKey } from "../web/page-key";
import { type NewArticle, slugsFor } from "./create-articles";
import type { KnownPage } from "./update-article";
import { hashOfContent } from "./version";

/** A page passes to another source, or to its own after that was removed and imported again. */
export async function adoptPage(
  transaction: Transaction,
  { id, articleId }: { id: string; articleId: string | null },
  sourceId: string,
): Promise<void> {
  await transaction.sourcePage.updateMany({ where: { id }, data: { sourceId } });
  if (articleId)
    await transaction.article.updateMany({ where: { id: articleId }, data: { sourceId, origin: "imported" } });
}

/** Version 0.1 kept an article without its page. If one of `namesakes` is such an article, it gets its page back. */
export async function adoptOrphan(
  transaction: Transaction,
  sourceId: string,
  wanted: NewArticle,
  namesakes: Article[],
): Promise<KnownPage | undefined> {
  const { key, version } = wanted;
  const article = slugsFor(wanted)
    .toReversed()
    .flatMap((slug) => namesakes.filter((namesake) => namesake.slug === slug))
    .find((namesake) => cameFrom(namesake, wanted));
  if (!article || (await transaction.sourcePage.count({ where: { articleId: article.id } })) > 0) return undefined;
  // What was imported into an edited one is no longer known, so any text of the source's is offered as a change.
  const hash = article.editedAt ? "" : hashOfContent(article);
  const page = await transaction.sourcePage.create({
    data: { key, articleId: article.id, url: version.content.url, hash, published: version.published },
  });
  await adoptPage(transaction, page, sourceId);
  return { ...page, article };
}

function cameFrom(article: Article, { key, version }: NewArticle): boolean {
  const { sourceId, slug, title, body, url, editedAt, createdAt } = article;
  // Only an import stores an article without saving it. One that was written here stays the owner's.
  if (sourceId || (editedAt && (editedAt <= createdAt || hashOfContent(article) === version.hash))) return false;
  const theirs = version.content;
  if (url && theirs.url && pageKey(url) !== pageKey(theirs.url)) return false;
  const isItsAddress = url !== null && pageKey(url) === key;
  const isItsRow = !editedAt && key.includes("#") && title === theirs.title;
  // The second of its slugs is made from the page's key.
  return (
    isItsAddress || isItsRow || slug !== version.slug || areAlike(`${title} ${body}`, `${theirs.title} ${theirs.body}`)
  );
}
