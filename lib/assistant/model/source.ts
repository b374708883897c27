import type { Sentence } from "@/lib/search/cut-passages";
import type { Article, Passage } from "@/lib/search/library";
import type { CitedText } from "./check/check-wording";

/** One sentence that can be cited. A site fact is indexed as a short article under its label. */
export type Source = CitedText & { article: Article; sentence: Sentence; isFact: boolean };

export function sourcesOf({ article, headings, sentences }: Passage): Source[] {
  const textOf = (span?: { start: number; end: number }): string =>
    span ? article.body.slice(span.start, span.end) : "";
  return sentences.map((sentence) => {
    const context = [...new Set([article.card.title, ...headings, textOf(sentence.lead)])].filter(Boolean).join(" › ");
    return { text: textOf(sentence), context, article, sentence, isFact: article.isFact };
  });
}

/** The headings above a passage, outermost first. They can be cited like any sentence. */
export function headingSourcesOf({ article, headings, headingSpans }: Passage): Source[] {
  return headingSpans.map((sentence, at) => {
    const context = [article.card.title, ...headings.slice(0, at)].join(" › ");
    return { text: headings[at]!, context, article, sentence, isFact: article.isFact };
  });
}
