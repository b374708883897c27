import type { ArticleCard, Findings, Passage } from "@/lib/search/library";
import { find } from "../find";
import type { Question, TurnControl } from "../reader";
import { estimateTokens } from "./estimate-tokens";
import { inOrder, isOwn, ownPages, visitorsPage } from "./own-pages";
import { ShownText, type Wanted } from "./shown-text";

/** No larger site fits, so it is not tried. */
const SMALL_SITE_ARTICLES = 100;
const BEST = 3;
const KEY_PAGES = 4;
const SHORT_PAGE_CHARACTERS = 1_500;
/** The confidence at which a stop's last search is worth another call. */
const STRONG = 0.5;

/** What the model gets to see of the site in one turn. */
export class LookUp {
  readonly shown: ShownText;
  readonly page: ArticleCard | undefined;
  /** The whole site is shown, in the same words and numbers in every turn. */
  isWhole = false;
  private readonly found: Passage[];
  private readonly own: ArticleCard[];
  /** What the model asked for, the latest first. */
  private readonly asked: Passage[][] = [];

  constructor(
    private readonly question: Question,
    private readonly findings: Findings,
    private readonly turn: TurnControl,
  ) {
    this.shown = new ShownText(question);
    this.found = passagesOf(findings);
    this.own = ownPages(question);
    this.page = visitorsPage(question);
  }

  /** Real matches, then the firm's own pages. */
  get cards(): ArticleCard[] {
    const matches = [...this.asked.flat(), ...this.found].flatMap(({ article }) =>
      article.isFact ? [] : article.card,
    );
    return [...new Set([...matches, ...this.own])];
  }

  /** Pages are shown in their own order, so a small model needs to be told where to look. */
  get closest(): number[] {
    return this.findings.found
      .slice(0, BEST)
      .flatMap(({ passage, at }) => this.shown.numberOf(passage.sentences[at]) ?? []);
  }

  tryWhole(tokens: number): void {
    const { library, settings } = this.question;
    if (library.size > SMALL_SITE_ARTICLES) return;
    const facts = library.facts(settings).map(({ passages }) => passages);
    const all: Wanted[] = [[[...facts, ...this.passagesIn(inOrder(library.list(library.size)))].flat(), 1]];
    const trial = new ShownText(this.question);
    this.isWhole = trial.choose(all, 2 * tokens) && estimateTokens(trial.render()) <= tokens;
    if (this.isWhole) this.shown.choose(all, 2 * tokens);
  }

  /** The text for the next call. */
  render(tokens: number): string {
    const before = this.shown.citables.length;
    if (!this.isWhole) this.shown.choose(this.wanted(), tokens);
    const text = this.shown.render();
    const fresh = this.shown.citables.slice(before);
    const read = [...new Set(fresh.map(({ article }) => article))];
    const articles = read.map(({ card, isFact }) => ({ slug: isFact ? null : card.slug, title: card.title }));
    if (fresh.length === 0) return text;
    this.turn.trace({ type: "read", articles, sentences: fresh.length });
    const best = (this.asked[0] ?? this.found)[0]?.article;
    if (best) this.turn.progress({ step: "reading", title: best.card.title });
    return text;
  }

  /** Says whether it found anything that is not shown yet, and whether that is its first and likely to answer. */
  async search(query: string): Promise<{ isNew: boolean; isStrong: boolean }> {
    this.turn.progress({ step: "searching" });
    const findings = await find({ ...this.question, message: query, history: [] }, this.turn);
    const found = passagesOf(findings).slice(0, 2 * BEST);
    const fresh = found.filter((passage) => !this.shown.has(passage));
    this.asked.unshift([...found, ...found.slice(0, 1).flatMap(surroundings)]);
    return { isNew: fresh.length > 0, isStrong: fresh.includes(found[0]!) && findings.confidence >= STRONG };
  }

  /** All of it if it fits, and otherwise its passages on the question before its opening. */
  read({ slug }: ArticleCard): void {
    const { library } = this.question;
    const onQuestion = library.findPassages(this.findings.query, BEST, slug).flatMap(surroundings);
    this.asked.unshift([...onQuestion, ...(library.read(slug)?.passages ?? [])]);
  }

  /** Models name an article by its slug or its title. */
  article(name: string): ArticleCard | undefined {
    const { library } = this.question;
    return library.article(name) ?? library.titled(name)[0]?.card;
  }

  /** Posts get little beyond what was found in them: they are long, and seldom speak for the firm. */
  private wanted(): Wanted[] {
    const { library, settings } = this.question;
    const best = this.found.slice(0, BEST);
    const inOwn = this.found.filter(({ article }) => isOwn(article.card, settings));
    const own = this.passagesIn(this.own);
    const each = (runs: Passage[][], share: number): Wanted[] => runs.map((run) => [run, share]);
    return [
      [best, 0.3],
      [library.facts(settings).flatMap(({ passages }) => passages), 0.15],
      ...each(this.asked, 0.65),
      ...each(this.passagesIn(this.page ? [this.page] : []), 0.2),
      [inOwn, 0.3],
      [this.found, 0.12],
      [[...best.slice(0, 1), ...inOwn].flatMap(surroundings), 0.25],
      ...each(own.slice(0, KEY_PAGES), 0.15),
      [own.toSorted((one, other) => one.length - other.length).flat(), 1],
    ];
  }

  private passagesIn(cards: ArticleCard[]): Passage[][] {
    return cards.map(({ slug }) => this.question.library.read(slug)?.passages ?? []);
  }
}

function passagesOf({ found }: Findings): Passage[] {
  return found.map(({ passage }) => passage);
}

/** The answer often stands in the paragraph beside the one that was found, or elsewhere on a short page. */
function surroundings(passage: Passage): Passage[] {
  const { body, passages } = passage.article;
  const at = passages.indexOf(passage);
  return body.length <= SHORT_PAGE_CHARACTERS ? passages : passages.slice(Math.max(0, at - 1), at + 2);
}
