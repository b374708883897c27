import { articleColumns } from "@/lib/articles/article-columns";
import { toCard } from "./article-card";
import type { Library } from "./library";
import { libraryOver } from "./library-over";
import { SearchIndex } from "./search-index";

export type ArticleText = { slug: string; title: string; body: string; summary?: string; url?: string };

/** A library of a few given texts, with no database behind it. */
export function libraryOf(articles: ArticleText[]): Library {
  const index = new SearchIndex();
  for (const { slug, ...content } of articles) {
    Array.from(index.add(toCard({ slug, sourceDate: null, ...articleColumns(content) }), content.body));
  }
  return libraryOver(index);
}
