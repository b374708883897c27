import { z } from "zod";
import type { Library, Passage } from "@/lib/search/library";
import { holdsAnswer } from "../figures";
import { type Case, readLines } from "../suite";

const wordingsLine = z.object({
  site: z.string(),
  id: z.string(),
  wordings: z.array(z.string()),
  neighbour: z.string().optional().describe("Much the same words, for another question."),
});
export type Wordings = z.output<typeof wordingsLine>;

/** Other ways to ask a suite's answerable questions. */
export function readWordings(file: string): Wordings[] {
  return readLines(file, wordingsLine);
}

/** The passage that an admin would pick for a case: the first in its articles that holds one of its answers. */
export function rightPassage(testCase: Case, library: Library): { slug: string; quote: string } | undefined {
  const pick = (length: number): { slug: string; quote: string } | undefined =>
    testCase.articles
      .flatMap((slug) => {
        const passages = library.read(slug)?.passages ?? [];
        return passages.map((_, at) => ({ slug, quote: quoteOf(passages.slice(at, at + length)) }));
      })
      .find(({ quote }) => holdsAnswer(testCase, quote));
  // An answer may run over the end of a passage.
  return pick(1) ?? pick(2);
}

function quoteOf(passages: Passage[]): string {
  return passages[0]!.article.body.slice(passages[0]!.sentences[0]!.start, passages.at(-1)!.sentences.at(-1)!.end);
}
