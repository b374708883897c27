import { grown } from "./postings";
import type { Query } from "./query";
import { END, type IndexedPassage, type SearchIndex } from "./search-index";
import { type Form, seekWords, type SoughtWord } from "./seek-words";
import { shortlist } from "./shortlist";

/** How one title, heading or sentence meets the query. */
export type PartMatch = {
  /** For each query word, how fully it is there: 0 to 1. */
  found: number[];
  /** The share of the part's own terms that the query has. */
  echoed: number;
  /** The share of the query's neighbouring terms that are neighbours here too. */
  inOrder: number;
  hasShape: boolean;
  termCount: number;
};

export type PassageMatch = {
  passage: IndexedPassage;
  score: number;
  title: PartMatch;
  outerHeadings: PartMatch;
  heading: PartMatch;
  sentences: PartMatch[];
  /** For each query word, whether any passage of the article has it. */
  inArticle: number[];
};

export type Matches = { words: SoughtWord[]; passages: PassageMatch[] };

/** `limit` passages from anywhere, and `each` from every article named in `within`. */
export type MatchOptions = { limit: number; within?: string[]; each?: number };

type Trigger = { forms: number[]; isShape: boolean; isEcho: boolean; follows: number[]; seenIn: number };

/** By term id: the place of its trigger, from 1. All zero between searches. */
let slots: Int32Array = new Int32Array(0);

export function matchPassages(
  index: SearchIndex,
  query: Query,
  { limit, within = [], each = 6 }: MatchOptions,
): Matches {
  const words = seekWords(index, query.words);
  const articles = within.flatMap((slug) => index.articles.get(slug) ?? []);
  const listed = shortlist(index, words, { limit, within: articles, each });
  const scanner = new Scanner(index, query, words);
  const passages = listed
    .filter(({ passage }) => index.articles.get(passage.article.card.slug) === passage.article)
    .map(({ passage, score }) => {
      const [outerHeadings, heading, ...sentences] = scanner.scan(passage.terms);
      const [title] = scanner.scan(passage.article.titleTerms);
      const inArticle = words.map((word) => foundInArticle(index, word, passage));
      return { passage, score, title: title!, outerHeadings: outerHeadings!, heading: heading!, sentences, inArticle };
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

function creditFor({ size, credit, inPart }: Form, termsFound: number): number {
  return termsFound === size ? credit : inPart ? (credit * termsFound) / size : 0;
}

/** Reads a passage's terms once, at one array look-up a term. */
class Scanner {
  private readonly forms: { form: Form; word: number; termsFound: number }[] = [];
  private readonly triggers: Trigger[] = [];
  private readonly terms: number[] = [];
  private readonly pairCount: number;
  private partsRead = 0;

  constructor(
    index: SearchIndex,
    query: Query,
    private readonly words: SoughtWord[],
  ) {
    slots = grown(slots, index.termCount);
    for (const [word, { forms, role }] of words.entries()) {
      for (const form of forms) {
        for (const trigger of form.terms.map((term) => this.triggerOf(term))) {
          trigger.forms.push(this.forms.length);
          trigger.isEcho ||= role !== "context";
        }
        this.forms.push({ form, word, termsFound: 0 });
      }
    }
    for (const shape of query.shapes.flatMap((name) => index.idOf(name) ?? [])) this.triggerOf(shape).isShape = true;
    const sequence = query.sequence.map((term) => index.idOf(term));
    for (const [at, term] of sequence.entries()) {
      if (term === undefined) continue;
      this.triggerOf(term).isEcho = true;
      this.triggerOf(term).follows.push(sequence[at - 1] ?? -1);
    }
    this.pairCount = Math.max(1, sequence.length - 1);
  }

  scan(terms: Int32Array): PartMatch[] {
    const parts: PartMatch[] = [];
    for (let start = 0; start < terms.length;) {
      const end = terms.indexOf(END, start);
      parts.push(this.scanPart(terms, start, end));
      start = end + 1;
    }
    return parts;
  }

  release(): void {
    for (const term of this.terms) slots[term] = 0;
  }

  private scanPart(terms: Int32Array, start: number, end: number): PartMatch {
    const part = { found: this.words.map(() => 0), echoed: 0, inOrder: 0, hasShape: false, termCount: end - start };
    const stamp = ++this.partsRead;
    const touched: number[] = [];
    for (let at = start; at < end; at++) {
      const slot = slots[terms[at]!]!;
      if (slot === 0) continue;
      const trigger = this.triggers[slot - 1]!;
      if (trigger.isEcho) part.echoed += 1 / part.termCount;
      if (at > start && trigger.follows.includes(terms[at - 1]!))
        part.inOrder = Math.min(1, part.inOrder + 1 / this.pairCount);
      if (trigger.seenIn === stamp) continue;
      trigger.seenIn = stamp;
      part.hasShape ||= trigger.isShape;
      for (const form of trigger.forms) if (this.forms[form]!.termsFound++ === 0) touched.push(form);
    }
    for (const at of touched) {
      const tally = this.forms[at]!;
      part.found[tally.word] = Math.max(part.found[tally.word]!, creditFor(tally.form, tally.termsFound));
      tally.termsFound = 0;
    }
    return part;
  }

  private triggerOf(term: number): Trigger {
    if (slots[term] === 0) {
      this.terms.push(term);
      slots[term] = this.triggers.push({ forms: [], isShape: false, isEcho: false, follows: [], seenIn: 0 });
    }
    return this.triggers[slots[term]! - 1]!;
  }
}
