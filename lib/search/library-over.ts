import { localeOfText } from "@/lib/contracts/locale";
import { factsIndex } from "./facts-index";
import { find } from "./find";
import type { Article, ArticleCard, Library, Passage } from "./library";
import { inOrderOf } from "./evidence";
import { WEIGHTS } from "./ranking/weights";
import type { SearchIndex } from "./search-index";
import { matchCandidates } from "./words/match-candidates";
import { resolveMessage } from "./words/resolve-message";

/** The index's shortlist is rough, so it is longer than what is asked for. */
const SHORTLIST = 16;

export function libraryOver(index: SearchIndex, without = new Set<string>()): Library {
  const read = (slug = ""): Article | undefined => (without.has(slug) ? undefined : index.articles.get(slug));
  const findPassages: Library["findPassages"] = (words, limit, within) =>
    lookUp(index, words, limit, within).filter(({ article }) => !without.has(article.card.slug));
  return {
    get size() {
      return index.articles.size - [...without].filter((slug) => index.articles.has(slug)).length;
    },
    get revisions() {
      return { articles: index.changes, lessons: index.lessonsRevision };
    },
    without: (slugs) => libraryOver(index, new Set([...without, ...slugs])),
    article: (slug) => read(slug)?.card,
    read,
    titled: (text) => index.titles.titled(text).flatMap((slug) => read(slug) ?? []),
    atAddress: (url) => read(index.addresses.slugAt(url)),
    list: (limit) => list(index, limit, without),
    facts: (settings) => [...factsIndex(settings).articles.values()],
    find: (sought) => find(index, { ...sought, without }),
    findPassages,
    findArticles: (words, limit) =>
      [...new Set(findPassages(words, limit * 4).map(({ article }) => article.card))].slice(0, limit),
  };
}

function list(index: SearchIndex, limit: number, without: Set<string>): ArticleCard[] {
  const cards: ArticleCard[] = [];
  for (const { card } of index.articles.values()) {
    if (cards.length >= limit) break;
    if (!without.has(card.slug)) cards.push(card);
  }
  return cards;
}

function lookUp(index: SearchIndex, words: string, limit: number, within?: string): Passage[] {
  const count = limit + SHORTLIST;
  const scope = within ? { limit: 0, within: [within], each: count } : { limit: count };
  const candidates = matchCandidates(index, resolveMessage(words, undefined, index), localeOfText(words), scope);
  return inOrderOf(candidates, WEIGHTS.words.rank)
    .filter(({ evidence }) => evidence.inPassage > 0.1)
    .slice(0, limit)
    .map(({ passage }) => passage);
}
