import { localeOfText } from "@/lib/contracts/locale";
import { factsIndex } from "./facts-index";
import { find } from "./find";
import type { ArticleCard, Library, Passage } from "./library";
import { inOrderOf, WEIGHTS } from "./ranking/weights";
import type { SearchIndex } from "./search-index";
import { matchCandidates } from "./words/match-candidates";
import { resolveMessage } from "./words/resolve-message";

/** The index's shortlist is rough, so it is longer than what is asked for. */
const SHORTLIST = 16;

export function libraryOver(index: SearchIndex): Library {
  return {
    get size() {
      return index.articles.size;
    },
    article: (slug) => index.articles.get(slug)?.card,
    read: (slug) => index.articles.get(slug),
    titled: (text) => index.titles.titled(text).flatMap((slug) => index.articles.get(slug) ?? []),
    atAddress: (url) => index.articles.get(index.addresses.slugAt(url) ?? ""),
    list: (limit) => list(index, limit),
    facts: (settings) => [...factsIndex(settings).articles.values()],
    find: (sought) => find(index, sought),
    findPassages: (words, limit, within) => lookUp(index, words, limit, within),
    findArticles: (words, limit) =>
      [...new Set(lookUp(index, words, limit * 4).map(({ article }) => article.card))].slice(0, limit),
  };
}

function list(index: SearchIndex, limit: number): ArticleCard[] {
  const cards: ArticleCard[] = [];
  for (const { card } of index.articles.values()) {
    if (cards.length >= limit) break;
    cards.push(card);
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
