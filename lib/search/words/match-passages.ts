import type { Query } from "./query";
import { type IndexedPassage, type SearchIndex } from "../search-index";
import { seekWords, type SoughtWord } from "./seek-words";
import { creditFor, type PartMatch, Scanner } from "./scanner";
import { shortlist } from "./shortlist";

export type PassageMatch = {
  passage: IndexedPassage;
  title: PartMatch;
  outerHeadings: PartMatch;
  heading: PartMatch;
  sentences: PartMatch[];
  /** For each query word, whether any passage of the article has it. Worked out only if asked for. */
  inArticle(): number[];
};

export type Matches = { words: SoughtWord[]; passages: PassageMatch[] };

/** `limit` passages from anywhere, and `each` from every article named in `within`, besides those of `also`. */
export type MatchOptions = { limit: number; within?: string[]; each?: number; also?: IndexedPassage[] };

export function matchPassages(
  index: SearchIndex,
  query: Query,
  { limit, within = [], each = 6, also = [] }: MatchOptions,
): Matches {
  const words = seekWords(index, query.words);
  const articles = within.flatMap((slug) => index.articles.get(slug) ?? []);
  const listed = shortlist(index, words, { limit, within: articles, each });
  const scanner = new Scanner(index, query, words);
  const passages = [...new Set([...listed, ...also])]
    .filter((passage) => index.articles.get(passage.article.card.slug) === passage.article)
    .map((passage) => {
      const [outerHeadings, heading, ...sentences] = scanner.scan(passage.terms);
      const [title] = scanner.scan(passage.article.titleTerms);
      let found: number[] | undefined;
      const inArticle = (): number[] => (found ??= words.map((word) => foundInArticle(index, word, passage)));
      return { passage, title: title!, outerHeadings: outerHeadings!, heading: heading!, sentences, inArticle };
    });
  scanner.release();
  return { words, passages };
}

function foundInArticle(index: SearchIndex, { forms }: SoughtWord, { article }: IndexedPassage): number {
  const first = article.passages[0]!.id;
  const last = first + article.passages.length - 1;
  let best = 0;
  for (const form of forms) {
    if (form.credit <= best) continue;
    let count = 0;
    for (const term of form.terms) if (index.postings.holdsBetween(term, first, last)) count++;
    best = Math.max(best, creditFor(form, count));
  }
  return best;
}
