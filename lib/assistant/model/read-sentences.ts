import type { ArticleLink } from "@/lib/contracts/chat";
import { toLink } from "../to-link";
import { clip, estimateTokens, fitting, oneLine } from "./estimate-tokens";
import type { Source } from "./source";

type Section = { heading: string; lines: Map<number, string> };

/** The sentences shown to the model in this turn. A number keeps its meaning for the whole turn. */
export class ReadSentences {
  readonly sources: Source[] = [];
  private readonly numbers = new Map<Source["sentence"], number>();
  /** What was read last comes first, and is the last to leave the prompt. */
  private sections: Section[] = [];

  get articles(): ArticleLink[] {
    const cards = new Set(this.sources.flatMap(({ article, isFact }) => (isFact ? [] : article.card)));
    return [...cards].map(toLink);
  }

  /** Reads as much of each passage as fits, and returns the sentences that are new. */
  add(passages: Source[][], tokens: number): Source[] {
    const before = this.sources.length;
    const added: Section[] = [];
    const shown = new Set<Source["sentence"]>();
    let left = tokens;
    for (const passage of passages) {
      const heading = headingOf(passage[0]);
      const unseen = passage.filter(({ sentence }) => !shown.has(sentence));
      const fit = fitting(unseen, left - estimateTokens(heading), ({ text }) => `[00] ${oneLine(text)}`);
      if (fit.length === 0) continue;
      const section = { heading, lines: new Map(fit.map((source) => [this.numberOf(source), oneLine(source.text)])) };
      for (const { sentence } of fit) shown.add(sentence);
      left -= estimateTokens(render(section)) + 1;
      added.push(section);
    }
    const isShown = (number: number): boolean => added.some(({ lines }) => lines.has(number));
    this.sections = [...added, ...this.sections.filter(({ lines }) => ![...lines.keys()].every(isShown))];
    return this.sources.slice(before);
  }

  render(tokens: number): string {
    return fitting(this.sections.map(render), tokens, (text) => text).join("\n");
  }

  private numberOf(source: Source): number {
    const number = this.numbers.get(source.sentence) ?? this.sources.push(source);
    this.numbers.set(source.sentence, number);
    return number;
  }
}

function render({ heading, lines }: Section): string {
  return [heading, ...[...lines].map(([number, line]) => `[${number}] ${line}`)].join("\n");
}

/** A passage may start in the middle of a table or a list, so its header or introduction is shown too. */
function headingOf(first: Source | undefined): string {
  return `## ${clip(first?.context ?? "", 90)}`;
}
