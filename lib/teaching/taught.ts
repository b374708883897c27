import type { LessonFlag, LessonKind } from "@/lib/contracts/teaching";
import type { Sentence } from "@/lib/search/cut-passages";
import { titleKey } from "@/lib/search/fold-text";
import type { Article, Library, Passage } from "@/lib/search/library";
import { passageText } from "@/lib/search/passage-text";
import { plainText } from "@/lib/search/plain-text";
import type { Tie } from "./follow-passage";
import { termsIn, type Words, wordsOf } from "@/lib/search/words-of";
import { type LessonRow, standingOfLesson } from "./standing-of-lesson";

/** `readings` are for the matcher: the wording alone, and with its answer, which tells what a terse one meant. */
export type Wording = Words & { readings: string[] };

/** A lesson as a turn uses it, against the articles as they are now. */
export type Taught = {
  id: string;
  kind: LessonKind;
  title: string;
  slug: string | null;
  flag: LessonFlag | null;
  wordings: Wording[];
  /** A written answer, as Markdown. */
  text: string | null;
  tied?: { article: Article; sentences: Sentence[]; passages: Passage[]; tie: Tie };
  /** An answer as `titleKey` spells it. Empty for a block or a topic. */
  saidKey: string;
  /** Of the wordings and the answer together. */
  terms: Set<string>;
};

/** In characters, and more than the matcher takes in. */
const ANSWER_READ = 800;

export function toTaught(row: LessonRow, library: Library): Taught {
  const { id, kind, title, slug, text } = row;
  const { flag, article, passage } = standingOfLesson(row, library);
  const passages = article?.passages.filter(({ sentences }) =>
    sentences.some((one) => passage?.sentences.includes(one)),
  );
  const tied = article && passage && passages && { article, passages, ...passage };
  // A passage that is gone is still known by its last words, so that a trace can say why it was not served.
  const answer = tied?.tie.quote ?? text ?? row.quote ?? "";
  const said = tied ? passageText(tied.passages[0]!, tied.sentences) : plainText(answer);
  const wordings = row.wordings.map(({ text: asked }) => ({
    ...wordsOf(asked),
    readings: said ? [asked, `${asked} ${said.slice(0, ANSWER_READ)}`] : [asked],
  }));
  return {
    id,
    kind,
    title,
    slug,
    flag,
    wordings,
    text,
    tied,
    saidKey: titleKey(plainText(answer)),
    terms: new Set([...wordings.flatMap(({ terms }) => [...terms]), ...termsIn(said)]),
  };
}
