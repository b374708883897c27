import type { Sentence } from "@/lib/search/cut-passages";
import type { Library, Passage } from "@/lib/search/library";
import type { IndexedArticle } from "@/lib/search/search-index";
import type { CitedText } from "./check/check-wording";

/** One sentence that can be cited. A site fact is indexed as a short article under its label. */
export type Source = CitedText & { article: IndexedArticle; sentence: Sentence; isFact: boolean };

export function sourcesOf(passage: Passage, { index }: Library, isFact: boolean): Source[] {
  const article = index.articles.get(passage.article.slug);
  if (!article) return [];
  const textOf = (span?: { start: number; end: number }): string =>
    span ? article.body.slice(span.start, span.end) : "";
  const indexed = article.passages.find(
    ({ headings, sentences }) =>
      textOf(sentences.at(-1)) === passage.sentences.at(-1) && headings.join(" › ") === passage.heading,
  );
  return (indexed?.sentences ?? []).map((sentence) => {
    const above = new Set([article.card.title, ...(indexed?.headings ?? []), textOf(sentence.lead)]);
    return { text: textOf(sentence), context: [...above].filter(Boolean).join(" › "), article, sentence, isFact };
  });
}
