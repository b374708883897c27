import type { Sentence } from "@/lib/search/cut-passages";
import type { Article, Passage } from "@/lib/search/library";
import type { Span } from "@/lib/search/split-sentences";

/** One line that can be cited, with the title and headings above it. A site fact is a short article under its label. */
export type Citable = { text: string; context: string; article: Article; sentence: Sentence; isFact: boolean };

/** What a reader of the page takes in along with a line. */
export type Surroundings = {
  /** Outermost first. */
  headings: Sentence[];
  /** The lines that introduce it, outermost first: a bold line, a list's lead-in, a parent item, "Phone:". */
  labels: Sentence[];
  previous?: Sentence;
  next?: Sentence;
};

const BOLD_LINE = /^\*\*(?:[^*:：.。!！]|\.\d)+[:：]?\*\*$/;
const INTRODUCES = /[:：][*_]*$/;
/** How many lines a bold line speaks for. */
const REACH = 4;

export function citablesOf({ article, headings, sentences }: Passage): Citable[] {
  return sentences.map((sentence) => {
    const above = new Set([article.card.title, ...headings, textOf(article, sentence.lead)]);
    const context = [...above].filter(Boolean).join(" › ");
    return { text: textOf(article, sentence), context, article, sentence, isFact: article.isFact };
  });
}

/** The headings above a passage, outermost first. They can be cited like any sentence. */
export function citableHeadings({ article, headings, headingSpans }: Passage): Citable[] {
  return headingSpans.map((sentence, at) => {
    const context = [article.card.title, ...headings.slice(0, at)].join(" › ");
    return { text: headings[at]!, context, article, sentence, isFact: article.isFact };
  });
}

export function surroundingsOf({ article, sentence }: Pick<Citable, "article" | "sentence">): Surroundings {
  const isIt = ({ start }: Span): boolean => start === sentence.start;
  const passage = article.passages.find((one) => one.sentences.some(isIt) || one.headingSpans.some(isIt));
  const headings = passage?.headingSpans.filter(({ start }) => start < sentence.start) ?? [];
  if (sentence.kind === "heading") return { headings, labels: [], next: passage?.sentences[0] };
  const section = article.passages
    .filter(({ headingSpans }) => headingSpans.at(-1)?.start === headings.at(-1)?.start)
    .flatMap(({ sentences }) => sentences);
  const at = section.findIndex(isIt);
  const earlier = section.slice(0, Math.max(0, at));
  return { headings, labels: labelsOf(article, sentence, earlier), previous: earlier.at(-1), next: section[at + 1] };
}

export function textOf({ body }: Article, span?: Span): string {
  return span ? body.slice(span.start, span.end) : "";
}

function labelsOf(article: Article, sentence: Sentence, earlier: Sentence[]): Sentence[] {
  const reads = (pattern: RegExp, line: Sentence): boolean => pattern.test(textOf(article, line));
  if (reads(BOLD_LINE, sentence)) return [];
  const opener = sentence.opens ? sentence : (earlier.findLast(({ opens }) => opens) ?? sentence);
  const indentOf = ({ start }: Span): number => start - article.body.lastIndexOf("\n", start);
  const isParent = (line: Sentence): boolean => line.kind === "item" && line.opens && indentOf(line) < indentOf(opener);
  const parent = sentence.kind === "item" && indentOf(opener) > 2 ? earlier.findLast(isParent) : undefined;
  const labels = [
    earlier.slice(-REACH).findLast((line) => line.opens && reads(BOLD_LINE, line)),
    earlier.find(({ start }) => start === sentence.lead?.start),
    parent,
    earlier.slice(-1).find((line) => reads(INTRODUCES, line) && (line.kind !== "item" || sentence.kind !== "item")),
  ];
  return [...new Set(labels)].filter((line) => line !== undefined);
}
