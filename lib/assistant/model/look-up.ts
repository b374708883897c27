import type { ArticleCard, Findings, Passage } from "@/lib/search/library";
import type { Question, TurnControl } from "../reader";
import { fitting } from "./estimate-tokens";
import { ReadSentences } from "./read-sentences";
import { sourcesOf } from "./source";

const PASSAGES = 6;
const LISTED = 20;
const FACTS = { others: 10, otherTokens: 200 };
/** A later look-up leaves some room for the best of what was read before it. */
const LATER_SHARE = 0.7;

/** What the model gets to see of the site in one turn. */
export class LookUp {
  readonly sentences = new ReadSentences();
  readonly query: string;
  /** The articles that match the question itself. */
  nearest: ArticleCard[] = [];
  /** Best matches first. */
  articles: ArticleCard[] = [];

  constructor(
    private readonly question: Question,
    private readonly findings: Findings,
    private readonly turn: TurnControl,
    private readonly tokens: number,
  ) {
    this.query = findings.query;
  }

  /** Before the first call, so that the usual turn needs no other. */
  readBest(): void {
    const { library, locale } = this.question;
    const found = this.findings.found.map(({ passage }) => passage);
    this.nearest = this.list(found).slice(0, 3);
    // Words cannot find a passage in another language, but a small site can simply be read.
    const isForeign = this.articles.every((article) => article.locale !== locale);
    const openings = isForeign
      ? this.articles.flatMap(({ slug }) => library.read(slug)?.passages.slice(0, 2) ?? [])
      : [];
    this.read([...found.slice(0, PASSAGES), ...openings, ...this.otherFacts()], this.tokens);
  }

  /** Returns how many sentences are new. */
  search(query: string): number {
    this.turn.progress({ step: "searching" });
    const found = this.question.library.findPassages(query, LISTED);
    const named = this.list(found)
      .slice(0, 5)
      .map(({ slug, title }) => ({ slug, title }));
    this.turn.trace({ type: "search", query, found: named });
    return this.read(found.slice(0, PASSAGES), this.tokens * LATER_SHARE);
  }

  /** A long article does not fit, so its passages on the question come first. */
  readArticle({ slug }: ArticleCard): void {
    const { library } = this.question;
    const passages = [
      ...library.findPassages(this.query, PASSAGES, slug),
      ...(library.read(slug)?.passages.slice(0, 2 * PASSAGES) ?? []),
    ];
    this.read(passages, this.tokens * LATER_SHARE);
  }

  /** Models name an article by its slug or its title. */
  article(name: string): ArticleCard | undefined {
    const { library } = this.question;
    return library.article(name) ?? this.articles.find(({ title }) => title.toLowerCase() === name.toLowerCase());
  }

  private list(found: Passage[]): ArticleCard[] {
    const matches = [...new Set(found.flatMap(({ article }) => (article.isFact ? [] : article.card)))];
    this.articles = [...new Set([...matches, ...this.articles, ...this.question.library.list(LISTED)])].slice(
      0,
      LISTED,
    );
    return matches;
  }

  /** Facts are short and often asked for in other words, so they fill what room is left. */
  private otherFacts(): Passage[] {
    const facts = this.question.library.facts(this.question.settings).slice(0, FACTS.others);
    return fitting(facts, FACTS.otherTokens, ({ body }) => body).flatMap(({ passages }) => passages.slice(0, 1));
  }

  private read(passages: Passage[], tokens: number): number {
    const fresh = this.sentences.add(passages.map(sourcesOf), tokens);
    const named = new Map(
      fresh.map(({ article: { card }, isFact }) => [card, { slug: isFact ? null : card.slug, title: card.title }]),
    );
    const articles = [...named.values()];
    this.turn.trace({ type: "read", articles, sentences: fresh.length });
    if (articles[0]) this.turn.progress({ step: "reading", title: articles[0].title });
    return fresh.length;
  }
}
