import type { ArticleCard, Passage } from "@/lib/search/library";
import { libraryOver } from "@/lib/search/library-over";
import { factsIndex } from "../built-in/facts-index";
import type { Question, TurnControl } from "../reader";
import { understandQuestion } from "../understand-question";
import { fitting } from "./estimate-tokens";
import { ReadSentences } from "./read-sentences";
import { type Source, sourcesOf } from "./source";

const PASSAGES = 6;
const LISTED = 20;
const FACTS = { matched: 2, others: 10, otherTokens: 200 };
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
  private readonly focus: string[];

  constructor(
    private readonly question: Question,
    private readonly turn: TurnControl,
    private readonly tokens: number,
  ) {
    const { query, followUp, focus } = understandQuestion(question);
    turn.trace({ type: "understood", question: query, followUp });
    [this.query, this.focus] = [query, focus];
  }

  /** Before the first call, so that the usual turn needs no other. */
  readBest(): void {
    const { library, locale } = this.question;
    const inFocus = this.focus.length > 0 ? library.findPassages(this.query, PASSAGES / 2, this.focus) : [];
    const { matches, passages } = this.find(this.query, inFocus);
    this.nearest = matches.slice(0, 3);
    // Words cannot find a passage in another language, but a small site can simply be read.
    const isForeign = this.articles.every((article) => article.locale !== locale);
    const openings = isForeign ? this.articles.flatMap(({ slug }) => library.read(slug).slice(0, 2)) : [];
    this.read([...passages, ...this.inArticles(openings), ...this.otherFacts()], this.tokens);
  }

  /** Returns how many sentences are new. */
  search(query: string): number {
    this.turn.progress({ step: "searching" });
    return this.read(this.find(query).passages, this.tokens * LATER_SHARE);
  }

  /** A long article does not fit, so its passages on the question come first. */
  readArticle({ slug }: ArticleCard): void {
    const { library } = this.question;
    const passages = [
      ...library.findPassages(this.query, PASSAGES, [slug]),
      ...library.read(slug).slice(0, 2 * PASSAGES),
    ];
    this.read(this.inArticles(passages), this.tokens * LATER_SHARE);
  }

  /** Models name an article by its slug or its title. */
  article(name: string): ArticleCard | undefined {
    const { library } = this.question;
    return library.article(name) ?? this.articles.find(({ title }) => title.toLowerCase() === name.toLowerCase());
  }

  private find(query: string, first: Passage[] = []): { matches: ArticleCard[]; passages: Source[][] } {
    const { library, settings } = this.question;
    const found = library.findPassages(query, LISTED);
    const matches = [...new Set([...first, ...found].map(({ article }) => article))];
    this.articles = [...new Set([...matches, ...this.articles, ...library.list(LISTED)])].slice(0, LISTED);
    this.turn.trace({ type: "search", query, found: matches.slice(0, 5).map(({ slug, title }) => ({ slug, title })) });

    const index = factsIndex(settings);
    const facts = index && libraryOver(index);
    const ranked = [
      ...(facts?.findPassages(query, FACTS.matched).map((passage) => ({ passage, from: facts })) ?? []),
      ...found.slice(0, PASSAGES).map((passage) => ({ passage, from: library })),
    ].sort((one, other) => other.passage.score - one.passage.score);
    const passages = ranked.map(({ passage, from }) => sourcesOf(passage, from, from === facts));
    return { matches, passages: [...this.inArticles(first), ...passages] };
  }

  /** Facts are short and often asked for in other words, so they fill what room is left. */
  private otherFacts(): Source[][] {
    const index = factsIndex(this.question.settings);
    if (!index) return [];
    const facts = libraryOver(index);
    const passages = facts.list(FACTS.others).flatMap(({ slug }) => facts.read(slug).slice(0, 1));
    const few = fitting(passages, FACTS.otherTokens, ({ sentences }) => sentences.join(" "));
    return few.map((passage) => sourcesOf(passage, facts, true));
  }

  private inArticles(passages: Passage[]): Source[][] {
    return passages.map((passage) => sourcesOf(passage, this.question.library, false));
  }

  private read(passages: Source[][], tokens: number): number {
    const fresh = this.sentences.add(passages, tokens);
    const named = new Map(
      fresh.map(({ article: { card }, isFact }) => [card, { slug: isFact ? null : card.slug, title: card.title }]),
    );
    const articles = [...named.values()];
    this.turn.trace({ type: "read", articles, sentences: fresh.length });
    if (articles[0]) this.turn.progress({ step: "reading", title: articles[0].title });
    return fresh.length;
  }
}
