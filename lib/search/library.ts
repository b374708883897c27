import type { ArticleLink } from "@/lib/contracts/chat";
import type { Locale } from "@/lib/i18n/locale";
import type { SearchIndex } from "./search-index";

/** What may be said of an article that has not been read. */
export type ArticleCard = ArticleLink & { summary: string; locale: Locale; date?: string };

/** A few neighbouring sentences of one article. Each sentence is a substring of its stored body. */
export type Passage = { article: ArticleCard; heading: string; sentences: string[]; score: number };

/** The published articles as they stand now. Every call is in memory. */
export type Library = {
  size: number;
  /** Undefined for an article that is deleted or unpublished. */
  article(slug: string): ArticleCard | undefined;
  /** Some articles in a stable order: all of them on a small site. */
  list(limit: number): ArticleCard[];
  findArticles(query: string, limit: number): ArticleCard[];
  /** Best first. With `within`, from those articles only. */
  findPassages(query: string, limit: number, within?: string[]): Passage[];
  /** One article's passages, in order. */
  read(slug: string): Passage[];
  /** For the built-in reader, which weighs each word's match itself. */
  index: SearchIndex;
};
