import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { Article } from "@/lib/contracts/articles";
import { db } from "@/lib/db/database";
import type { Article as ArticleRow } from "@/lib/db/generated/client";
import { getSettings } from "@/lib/settings/get-settings";
import { etagOf } from "./etag";
import { summaryFollows } from "./own-summary";
import type { StandingSettings } from "./standing";
import { standingFields } from "./standing-fields";

export async function getArticle(slug: string): Promise<Article> {
  return toArticle(found(await db().article.findUnique({ where: { slug } })), await getSettings());
}

export function toArticle(row: ArticleRow, settings: StandingSettings): Article {
  const { slug, title, summary, body, url, published, origin, updatedAt } = row;
  return {
    slug,
    title,
    summary,
    summaryFollows: summaryFollows(row),
    body,
    url,
    ...standingFields(row, settings),
    published,
    origin,
    updatedAt: updatedAt.toISOString(),
    etag: etagOf(row),
  };
}
