import { localeOfText } from "@/lib/i18n/locale";
import type { ArticleCard, Library, Passage } from "./library";
import { matchPassages, type PassageMatch } from "./match-passages";
import { readMessage } from "./read-message";
import type { IndexedPassage, SearchIndex } from "./search-index";
import type { SoughtWord } from "./seek-words";

/** The shortlist is rough, so it is longer than what is asked for. */
const SHORTLIST = 16;
/** Below this share of the query, a passage has only a stray character or a filler in common with it. */
const LEAST_SCORE = 0.08;

export function libraryOver(index: SearchIndex): Library {
  return {
    index,
    get size() {
      return index.articles.size;
    },
    article: (slug) => index.articles.get(slug)?.card,
    list: (limit) => list(index, limit),
    findArticles: (query, limit) =>
      [...new Set(find(index, query, limit * 4).map(({ article }) => article))].slice(0, limit),
    findPassages: (query, limit, within) => find(index, query, limit, within),
    read: (slug) => index.articles.get(slug)?.passages.map((passage) => toPassage(passage, 0)) ?? [],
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

function find(index: SearchIndex, text: string, limit: number, within?: string[]): Passage[] {
  const count = limit + SHORTLIST;
  const { words, passages } = matchPassages(index, readMessage(text, index).query, {
    limit: within ? 0 : count,
    within,
    each: count,
  });
  const locale = localeOfText(text);
  return passages
    .map((match) => ({
      passage: match.passage,
      score: relevance(words, match) * (match.passage.article.card.locale === locale ? 1 : 0.8),
    }))
    .filter(({ score }) => score >= LEAST_SCORE)
    .sort((one, other) => other.score - one.score)
    .slice(0, limit)
    .map(({ passage, score }) => toPassage(passage, score));
}

/** 0 to 1: how much of the query the passage has, more so within one sentence, and how much of its title is asked for. */
function relevance(words: SoughtWord[], { title, outerHeadings, heading, sentences }: PassageMatch): number {
  const total = words.reduce((sum, { weight }) => sum + weight, 0) || 1;
  const above = words.map((_word, at) => Math.max(title.found[at]!, outerHeadings.found[at]!, heading.found[at]!));
  const anywhere = [...above];
  let bestSentence = 0;
  for (const { found } of sentences) {
    let inSentence = 0;
    for (let at = 0; at < words.length; at++) {
      inSentence += words[at]!.weight * Math.max(found[at]!, above[at]!);
      anywhere[at] = Math.max(anywhere[at]!, found[at]!);
    }
    bestSentence = Math.max(bestSentence, inSentence);
  }
  const share = (found: number[]): number =>
    words.reduce((sum, { weight }, at) => sum + weight * found[at]!, 0) / total;
  return (
    0.45 * share(anywhere) + 0.35 * (bestSentence / total) + 0.2 * share(above) * Math.max(title.echoed, heading.echoed)
  );
}

function toPassage({ article, headings, sentences }: IndexedPassage, score: number): Passage {
  const spans = new Set(sentences.flatMap((sentence) => (sentence.lead ? [sentence.lead, sentence] : sentence)));
  return {
    article: article.card,
    heading: headings.join(" › "),
    sentences: [...spans].map(({ start, end }) => article.body.slice(start, end)),
    score,
  };
}
