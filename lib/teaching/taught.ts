import type { LessonFlag, LessonKind } from "@/lib/contracts/teaching";
import { cutPassages, type Sentence } from "@/lib/search/cut-passages";
import { titleKey } from "@/lib/search/fold-text";
import type { Article, Library, Passage } from "@/lib/search/library";
import { passageText } from "@/lib/search/passage-text";
import { plainText } from "@/lib/search/plain-text";
import type { Tie } from "./follow-passage";
import { termsIn, type Words, wordsOf } from "@/lib/search/words-of";
import { type LessonRow, standingOfLesson } from "./standing-of-lesson";

/** A lesson as a turn uses it, against the articles as they are now. */
export type Taught = {
  id: string;
  kind: LessonKind;
  title: string;
  slug: string | null;
  flag: LessonFlag | null;
  wordings: Words[];
  /** A written answer, as Markdown. */
  text: string | null;
  tied?: { article: Article; sentences: Sentence[]; passages: Passage[]; tie: Tie };
  /** An answer as the reranker reads it, and as `titleKey` spells it. Empty for a block or a topic. */
  said: string;
  saidKey: string;
  /** An answer's sentences, each under its question as an article's are under their heading. */
  sentences: string[];
  /** Of the wordings and the answer together. */
  terms: Set<string>;
};

const SENTENCES_EMBEDDED = 6;

export function toTaught(row: LessonRow, library: Library): Taught {
  const { id, kind, title, slug, text } = row;
  const { flag, article, passage } = standingOfLesson(row, library);
  const wordings = row.wordings.map((wording) => wordsOf(wording.text));
  const passages = article?.passages.filter(({ sentences }) =>
    sentences.some((one) => passage?.sentences.includes(one)),
  );
  const tied = article && passage && passages && { article, passages, ...passage };
  // A passage that is gone is still known by its last words, so that a trace can say why it was not served.
  const answer = tied?.tie.quote ?? text ?? row.quote ?? "";
  const said = tied ? passageText(tied.passages[0]!, tied.sentences) : plainText(answer);
  const sentences = [...cutPassages(answer)].flatMap((part) => part.sentences).slice(0, SENTENCES_EMBEDDED);
  return {
    id,
    kind,
    title,
    slug,
    flag,
    wordings,
    text,
    tied,
    said,
    saidKey: titleKey(plainText(answer)),
    sentences: sentences.map(({ start, end }) => `${wordings[0]?.text}: ${plainText(answer.slice(start, end))}`),
    terms: new Set([...wordings.flatMap(({ terms }) => [...terms]), ...termsIn(said)]),
  };
}
