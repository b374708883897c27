import type { Article, ArticleCard, Passage } from "@/lib/search/library";
import type { Span } from "@/lib/search/split-sentences";
import type { Question } from "../reader";
import type { Citable } from "./citable";
import { clip, estimateTokens } from "./estimate-tokens";
import { type Line, linesOf } from "./lines";
import { nameOf } from "./own-pages";

/** Passages in the order of their worth, and the share of the room that they may take. */
export type Wanted = [passages: Passage[], share: number];

/** Shorter lines, such as "Closed", cost less to repeat than to refer to. */
const REPEATED_TOKENS = 14;
const GAP = "…";

/** The site's text as the model sees it in one turn. A number keeps its meaning for the whole turn. */
export class ShownText {
  readonly citables: Citable[] = [];
  /** What the latest request holds, the most useful page first. */
  private pages = new Map<Article, Set<Passage>>();
  private readonly numbers = new Map<Span, number>();

  constructor(private readonly question: Question) {}

  has(passage: Passage): boolean {
    return this.pages.get(passage.article)?.has(passage) ?? false;
  }

  numberOf(span: Span | undefined): number | undefined {
    return span && this.numbers.get(span);
  }

  hasPage(card: ArticleCard): boolean {
    return [...this.pages.keys()].some((article) => article.card === card);
  }

  /** Chooses afresh, so that a later look-up pushes out only what is wanted last. False if anything did not fit. */
  choose(wanted: Wanted[], tokens: number): boolean {
    this.pages = new Map();
    const paid = new Set<Span>();
    let [left, hasAll] = [tokens, true];
    for (const [passages, share] of wanted) {
      const floor = Math.max(0, left - tokens * share);
      for (const passage of passages) {
        if (this.has(passage)) continue;
        const { article } = passage;
        const lines = linesOf(passage).filter(({ span }) => !paid.has(span));
        const opening = this.pages.has(article) ? 0 : estimateTokens(this.headingOf(article)) + 4;
        const cost = lines.reduce((sum, line) => sum + line.tokens, opening + 2);
        // One that could never fit is passed over. Otherwise the run ends, so that a page is not read in scraps.
        if (left - cost < floor) {
          hasAll = false;
          if (cost > tokens * share) continue;
          break;
        }
        left -= cost;
        for (const { span } of lines) paid.add(span);
        this.pages.set(article, (this.pages.get(article) ?? new Set<Passage>()).add(passage));
      }
    }
    return hasAll;
  }

  /** Each page once and in its own order, with a mark where text is left out. */
  render(): string {
    const firstSaid = new Map<string, number>();
    const write = ({ span, text, tokens, citable }: Line): string => {
      if (!citable) return text;
      const number = this.numbers.get(span) ?? this.citables.push(citable);
      this.numbers.set(span, number);
      const first = tokens > REPEATED_TOKENS ? firstSaid.get(text) : undefined;
      if (!first) firstSaid.set(text, number);
      return `[${number}] ${first ? `(same as ${first})` : text}`;
    };
    const pages = [...this.pages].map(([article, chosen]) => {
      const written = new Set<Span>();
      const lines = article.passages.flatMap((passage, at, all) => {
        if (!chosen.has(passage)) return at === 0 || chosen.has(all[at - 1]!) ? GAP : [];
        return linesOf(passage).flatMap((line) => (written.size < written.add(line.span).size ? write(line) : []));
      });
      return [this.headingOf(article), ...lines].join("\n");
    });
    return pages.join("\n\n");
  }

  private headingOf(article: Article): string {
    const { card, isFact, passages } = article;
    const name = isFact ? `Site fact: ${clip(card.title, 120)}` : `Page: ${nameOf(card, this.question)}`;
    return this.pages.get(article)?.size === passages.length ? name : `${name} | part only`;
  }
}
