import { articleColumns } from "@/lib/articles/article-columns";
import { toCard } from "./article-card";
import { SearchIndex } from "./search-index";

export type ArticleText = { slug: string; title: string; body: string; summary?: string; url?: string; date?: string };

/** An index of a few given texts, with no database behind it. */
export function indexOf(articles: ArticleText[], ofFacts = false): SearchIndex {
  const index = new SearchIndex(ofFacts);
  for (const { slug, date, ...content } of articles) {
    const sourceDate = date ? new Date(date) : null;
    Array.from(index.add(toCard({ slug, sourceDate, ...articleColumns(content) }), content.body));
  }
  return index;
}
