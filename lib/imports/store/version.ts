import { articleColumns } from "@/lib/articles/article-columns";
import type { ArticleText } from "@/lib/contracts/article-versions";
import type { PageMarkup } from "@/lib/contracts/articles";
import { LIMITS } from "@/lib/contracts/limits";
import type { Text } from "@/lib/contracts/locale";
import { storable } from "@/lib/db/storable";
import { hashOf } from "../keys";
import type { FoundArticle } from "../reading";
import { REASONS } from "../reasons";
import { clip, oneLine } from "../text";

type Content = ReturnType<typeof articleColumns>;

/** An article as its source has it, ready to store. */
export type Version = {
  content: Content;
  sourceDate: string | null;
  markup?: PageMarkup;
  slug: string;
  published: boolean;
  hash: string;
};

const EXCERPT_CHARACTERS = 600;

export function versionOf({ title, body, summary = "", url, date, markup, slug, published }: FoundArticle): Version {
  const content = articleColumns({
    title: storable(clip(oneLine(title), 500)) || slug,
    body: storable(body),
    summary: storable(clip(summary.trim(), 2_000)),
    url: url && url.length <= 2_000 ? storable(url) : null,
  });
  return { content, sourceDate: date ?? null, markup, slug, published, hash: hashOfContent(content) };
}

/** The limits of any article. */
export function faultOf({ body }: FoundArticle): Text | undefined {
  if (body.trim() === "") return REASONS.empty;
  return Buffer.byteLength(body) > LIMITS.articleBytes ? REASONS.articleTooLarge : undefined;
}

export function hashOfContent({ title, body, summary, url }: Omit<Content, "locale">): string {
  return hashOf(title, body.trim(), summary, url);
}

export function excerptOf(body: string, from = 0): string {
  const excerpt = storable(body.slice(from, from + EXCERPT_CHARACTERS));
  return `${from > 0 ? "…" : ""}${excerpt}${body.length > from + EXCERPT_CHARACTERS ? "…" : ""}`;
}

export function textOfContent({ title, summary, body, url }: ArticleText): ArticleText {
  return { title, summary, body, url };
}
