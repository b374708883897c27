import { Addresses } from "./addresses";
import { type CutPassage, cutPassages, type Sentence } from "./cut-passages";
import { foldText } from "./fold-text";
import type { ArticleCard } from "./library";
import { plainText } from "./plain-text";
import { Postings } from "./words/postings";
import { impliedByCard } from "./words/price-card";
import type { QueryWord } from "./words/query";
import { shapesOf } from "./words/shapes";
import { indexTermsOf } from "./terms";
import { Titles } from "./words/titles";
import { impliedTermsOf } from "./words/word-forms";

export type IndexedArticle = {
  card: ArticleCard;
  body: string;
  isFact: boolean;
  titleTerms: Int32Array;
  passages: IndexedPassage[];
  /** Filled in when first needed. */
  titleTopics?: QueryWord[];
};

export type IndexedPassage = CutPassage & {
  id: number;
  article: IndexedArticle;
  /** Term ids, each part closed by `END`: the outer headings, the passage's own heading, then each sentence. */
  terms: Int32Array;
};

export const END = 0;

/** The articles of one site, cut into passages and indexed by term. */
export class SearchIndex {
  readonly articles = new Map<string, IndexedArticle>();
  /** By id. A passage's id is never used again, and an article's ids are consecutive. */
  readonly passages: (IndexedPassage | undefined)[] = [];
  readonly postings = new Postings((id) => this.passages[id] !== undefined);
  /** The same, for a passage's own heading alone. */
  readonly headingPostings = new Postings((id) => this.passages[id] !== undefined);
  readonly titles = new Titles();
  readonly addresses = new Addresses();
  passageCount = 0;
  /** Rises whenever an article comes or goes. */
  changes = 0;
  /** Of the last change to what is taught, which is numbered among the articles' own. */
  lessonsRevision = 0n;
  private readonly termIds = new Map<string, number>();

  constructor(private readonly ofFacts = false) {}

  get termCount(): number {
    return this.termIds.size + 1;
  }

  /** Undefined for a term that no live passage holds. */
  idOf(term: string): number | undefined {
    const id = this.termIds.get(term);
    return id !== undefined && this.postings.count(id) > 0 ? id : undefined;
  }

  /** Yields after each passage, where the caller may pause. Finish one article before starting the next. */
  *add(card: ArticleCard, body: string): Generator<void> {
    yield* this.remove(card.slug);
    const article: IndexedArticle = {
      card,
      body,
      isFact: this.ofFacts,
      titleTerms: Int32Array.of(...this.idsOf(card.title), END),
      passages: [],
    };
    // A summary of the owner's own may use words that the body does not.
    let summary = plainText(body.slice(0, 4_000)).includes(card.summary.slice(0, 20)) ? "" : card.summary;
    for (const { headings, headingSpans, sentences } of cutPassages(body)) {
      const implied = impliedByCard(headings.at(-1), body.slice(sentences[0]?.start, sentences[0]?.end));
      const parts = [
        this.idsOf([summary, implied, ...headings.slice(0, -1)].join("\n")),
        this.idsOf(headings.at(-1) ?? ""),
        ...sentences.map((sentence) => this.sentenceIds(body, sentence)),
      ];
      const terms = Int32Array.from(parts.flatMap((ids) => [...ids, END]));
      const passage = { id: this.passages.length, article, headings, headingSpans, sentences, terms };
      this.passages.push(passage);
      article.passages.push(passage);
      this.passageCount++;
      for (const term of distinctTerms(passage)) this.postings.add(term, passage.id);
      for (const term of headingTerms(passage)) this.headingPostings.add(term, passage.id);
      summary = "";
      yield;
    }
    this.articles.set(card.slug, article);
    this.titles.add(card.title, card.slug);
    this.addresses.add(card.url, card.slug);
    this.changes++;
  }

  *remove(slug: string): Generator<void> {
    const article = this.articles.get(slug);
    if (!article) return;
    this.articles.delete(slug);
    this.titles.remove(article.card.title, slug);
    this.addresses.remove(article.card.url, slug);
    this.changes++;
    for (const passage of article.passages) {
      this.passages[passage.id] = undefined;
      this.passageCount--;
      for (const term of distinctTerms(passage)) this.postings.forget(term);
      for (const term of headingTerms(passage)) this.headingPostings.forget(term);
      yield;
    }
  }

  private sentenceIds(body: string, { start, end, lead }: Sentence): number[] {
    const text = foldText(plainText(body.slice(start, end)));
    const leadIds = lead ? this.idsOf(body.slice(lead.start, Math.min(lead.end, lead.start + 300))) : [];
    return [...leadIds, ...[...withImplied(indexTermsOf(text), text), ...shapesOf(text)].map(this.intern)];
  }

  private idsOf(markdown: string): number[] {
    const text = foldText(plainText(markdown));
    return withImplied(indexTermsOf(text), text).map(this.intern);
  }

  private readonly intern = (term: string): number => {
    let id = this.termIds.get(term);
    if (id === undefined) this.termIds.set(term, (id = this.termCount));
    return id;
  };
}

function withImplied(terms: string[], folded: string): string[] {
  return terms.concat(impliedTermsOf(folded));
}

function headingTerms({ terms }: IndexedPassage): Set<number> {
  const start = terms.indexOf(END) + 1;
  return new Set(terms.subarray(start, terms.indexOf(END, start)));
}

function distinctTerms({ terms, article }: IndexedPassage): Set<number> {
  const distinct = new Set(terms);
  for (const term of article.titleTerms) distinct.add(term);
  distinct.delete(END);
  return distinct;
}
