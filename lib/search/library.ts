import type { PlacedPage } from "@/lib/articles/standing";
import type { ArticleLink } from "@/lib/contracts/chat";
import type { Locale } from "@/lib/contracts/locale";
import type { Settings } from "@/lib/contracts/settings/settings";
import type { CutPassage } from "./cut-passages";

/** What may be said of an article that has not been read. */
export type ArticleCard = ArticleLink & PlacedPage & { summary: string; locale: Locale; date?: string };

/** A site fact is a short article under its label, with no page of its own. */
export type Article = { card: ArticleCard; body: string; passages: Passage[]; isFact: boolean };

/** A few neighbouring sentences under one heading. */
export type Passage = CutPassage & { article: Article };

/** What the visitor said earlier, or the slugs that a reply cited. */
export type Said = { text: string } | { cited: string[] };

export type Sought = {
  message: string;
  /** Oldest first. */
  earlier: Said[];
  locale: Locale;
  settings: Settings;
  pageUrl: string | null;
  /** The slugs of articles that must not be found. */
  without?: Set<string>;
};

export type Found = {
  passage: Passage;
  /** The place of its sentence that best meets the question. */
  at: number;
  /** 0 to 1: its share of the belief that one of the passages found is the right one. */
  share: number;
  /** The question asks for no more than the article's title says. */
  isBroad: boolean;
};

export type Findings = {
  /** The message, completed from the conversation if it depends on it. */
  query: string;
  isDependent: boolean;
  by: "meaning" | "words";
  /** Why the local models did not take part. */
  why?: "off" | "loading" | "failed" | "busy";
  /** Best first, site facts among them. */
  found: Found[];
  /** 0 to 1, that the first passage answers the question. */
  confidence: number;
  /** 0 to 1, that the site has written on the subject at all. */
  nearness: number;
  /** Two to four articles that a word or two could equally mean. Empty for any other question. */
  meanings: ArticleCard[];
  /** The question's words that the first passage lacks. */
  missing: string[];
};

/** The published articles as they stand now. */
export type Library = {
  size: number;
  /** They rise when an article, or what is taught, has changed. */
  revisions: { articles: number; lessons: bigint };
  /** The same library as if these articles were unpublished. */
  without(slugs: string[]): Library;
  /** Undefined for an article that is deleted or unpublished. */
  article(slug: string): ArticleCard | undefined;
  read(slug: string): Article | undefined;
  /** The articles with this very title, whatever its case and punctuation. */
  titled(text: string): Article[];
  /** The article at this address, however a browser spells it. */
  atAddress(url: string): Article | undefined;
  /** Some articles in a stable order: all of them on a small site. */
  list(limit: number): ArticleCard[];
  /** The site facts and contact details. */
  facts(settings: Settings): Article[];
  /** By words and, when the local models are there, by meaning. */
  find(sought: Sought): Promise<Findings>;
  /** A quick look-up by words alone, best first. With `within`, in that article only. */
  findPassages(words: string, limit: number, within?: string): Passage[];
  findArticles(words: string, limit: number): ArticleCard[];
};
