import "server-only";
import { isDeepStrictEqual } from "node:util";
import type { Transaction } from "@/lib/db/database";
import { type Article, Prisma, type SourcePage } from "@/lib/db/generated/client";
import { REASONS } from "../reasons";
import type { EntryOutcome } from "./record-entries";
import { hashOfContent, type Version } from "./version";

export type KnownPage = Omit<SourcePage, "offered"> & {
  article: Pick<Article, "id" | "slug" | "published" | "sourceDate" | "markup" | "editedAt"> | null;
};

export const NO_CONFLICT = { conflict: null, offered: Prisma.DbNull, declined: null };

/** Brings a page that was imported before up to date, unless that would undo something that the owner did. */
export async function updateArticle(
  transaction: Transaction,
  page: KnownPage,
  version: Version,
): Promise<EntryOutcome> {
  const { article } = page;
  const where = { id: page.id };
  if (!article) {
    const conflict = page.declined ? null : "deleted";
    await transaction.sourcePage.update({ where, data: { conflict, offered: version }, select: { id: true } });
    return { outcome: "skipped", reason: REASONS.deleted };
  }
  const { slug } = article;
  // The source's draft flag is followed until the owner sets another.
  const published = article.published === page.published ? version.published : article.published;
  if (version.hash === page.hash) {
    const heldDate = article.sourceDate?.toISOString() ?? null;
    // The owner may have set the date, and the page's text has not changed since.
    const sourceDate = article.editedAt ? heldDate : version.sourceDate;
    const isRedescribed = sourceDate !== heldDate || !isDeepStrictEqual(version.markup ?? null, article.markup);
    if (page.conflict || version.published !== page.published) {
      await transaction.sourcePage.updateMany({ where, data: { ...NO_CONFLICT, published: version.published } });
    }
    if (isRedescribed || published !== article.published) {
      await transaction.article.updateMany({
        where: { slug },
        data: { sourceDate, markup: version.markup ?? Prisma.DbNull, published },
      });
    }
    return { outcome: published === article.published ? "unchanged" : "updated", slug };
  }
  const held = hashOfContent(await transaction.article.findUniqueOrThrow({ where: { slug } }));
  if (held !== page.hash && held !== version.hash) {
    const conflict = page.declined === version.hash ? null : "changed";
    await transaction.sourcePage.updateMany({ where, data: { conflict, offered: version } });
    return { outcome: "skipped", reason: REASONS.edited, slug };
  }
  await takeVersion(transaction, page.id, slug, version, published);
  return { outcome: "updated", slug, reason: version.published && !published ? REASONS.keptUnpublished : undefined };
}

export async function takeVersion(
  transaction: Transaction,
  pageId: string,
  slug: string,
  { content, sourceDate, markup, hash, ...source }: Version,
  published: boolean,
): Promise<void> {
  await transaction.article.updateMany({
    where: { slug },
    data: { ...content, sourceDate, markup: markup ?? Prisma.DbNull, published, editedAt: null, changedBy: "import" },
  });
  await transaction.sourcePage.updateMany({
    where: { id: pageId },
    data: { ...NO_CONFLICT, hash, url: content.url, published: source.published },
  });
}
