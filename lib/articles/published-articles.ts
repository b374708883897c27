import "server-only";
import { slug as slugField } from "@/lib/contracts/articles";
import type { Locale } from "@/lib/contracts/locale";
import { db } from "@/lib/db/database";
import type { Article } from "@/lib/db/generated/client";

const PAGE_SIZE = 60;

type Card = Pick<Article, "slug" | "title" | "summary" | "locale">;

/** For the public index. The sample is the same site twice, so it is shown in the reader's language only. */
export async function listPublished(
  locale: Locale,
  after: string | undefined,
): Promise<{ cards: Card[]; next?: string }> {
  const rows = await db().article.findMany({
    where: {
      published: true,
      slug: { gt: slugField.safeParse(after).data },
      OR: [{ origin: { not: "sample" } }, { locale }],
    },
    select: { slug: true, title: true, summary: true, locale: true },
    orderBy: { slug: "asc" },
    take: PAGE_SIZE + 1,
  });
  return { cards: rows.slice(0, PAGE_SIZE), next: rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1]?.slug : undefined };
}

export async function findPublished(slug: string): Promise<Omit<Article, "body"> | null> {
  if (!slugField.safeParse(slug).success) return null;
  return db().article.findFirst({ where: { slug, published: true }, omit: { body: true } });
}
