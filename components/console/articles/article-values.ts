import type { Article } from "@/lib/contracts/articles";

/** An article as its form holds it. */
export type Values = Pick<Article, "slug" | "title" | "body" | "summary" | "published"> & { url: string; date: string };

export const BLANK: Values = { slug: "", title: "", body: "", summary: "", url: "", date: "", published: true };

/** A summary that follows the text is left empty, as it was when it was saved. */
export function valuesOf({ slug, title, body, summary, summaryFollows, url, date, published }: Article): Values {
  return { slug, title, body, summary: summaryFollows ? "" : summary, url: url ?? "", date: date ?? "", published };
}
