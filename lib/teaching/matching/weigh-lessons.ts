import { LESSON_KINDS } from "@/lib/contracts/teaching";
import { titleKey } from "@/lib/search/fold-text";
import type { Findings, Passage } from "@/lib/search/library";
import { passageText } from "@/lib/search/passage-text";
import { plainText } from "@/lib/search/plain-text";
import type { Evidence } from "@/lib/search/evidence";
import type { Taught } from "../taught";
import { compareMeaning, matchToWordings, type Meaning, turnedAway } from "./compare-meaning";
import { compareWords, coverage, missing, namesAnother } from "./compare-words";
import { isEmbedded } from "./lesson-vectors";
import { termsIn, type Words, wordsOf } from "@/lib/search/words-of";

/** `wording` is the lesson's nearest to the message. */
export type Weighed = {
  lesson: Taught;
  wording: Words;
  by: "meaning" | "words";
  evidence: Evidence;
  namesAnother: boolean;
};

const OF_EACH_KIND = 4;
const RIVALS_READ = 12;
/** In letters. A shorter answer, such as "Yes, we do", stands on many a page by chance. */
const SHORTEST_TWIN = 12;

const readPassages = new WeakMap<Passage, { key: string; terms: Set<string> }>();

/** The evidence on the few lessons that the message may be about. `asked` is given if the models are there. */
export function weighLessons(lessons: Taught[], { query, found }: Findings, asked?: Meaning): Weighed[] {
  const message = wordsOf(query);
  const all = lessons.map((lesson) => {
    const meaning = asked && isEmbedded(lesson) ? asked : undefined;
    const scores = meaning
      ? matchToWordings(meaning, lesson)
      : lesson.wordings.map(
          (wording) =>
            coverage(message, wording.terms) + coverage(wording, message.terms) + aspectsShared(message, wording),
        );
    const best = Math.max(...scores);
    const rough = meaning ? best : best + coverage(message, lesson.terms);
    return { lesson, meaning, rough, wording: lesson.wordings[scores.indexOf(best)]! };
  });
  const shortlist = LESSON_KINDS.flatMap((kind) =>
    [true, false].flatMap((byMeaning) =>
      all
        .filter(
          ({ lesson, meaning, rough }) =>
            lesson.kind === kind && Boolean(meaning) === byMeaning && (meaning || rough > 0),
        )
        .sort((one, other) => other.rough - one.rough)
        .slice(0, OF_EACH_KIND),
    ),
  );
  return shortlist.map(({ lesson, meaning, wording }) => {
    const passages = found.map(({ passage }) => passage);
    const twins = passages.filter((passage) => saysTheSame(lesson, passage));
    const rivals = passages.filter((passage) => !twins.includes(passage));
    const evidence = {
      ...compareWords(
        message,
        wording,
        lesson,
        rivals.slice(0, RIVALS_READ).map((passage) => read(passage).terms),
      ),
      ...(meaning && compareMeaning(meaning, lesson, rivals)),
      turnedAway: meaning ? turnedAway(meaning, missing(message, lesson.terms), wording) : 0,
      written: Number(!lesson.tied && twins.length === 0),
      foundByWords: found.reduce((sum, { passage, share }) => sum + (twins.includes(passage) ? share : 0), 0),
      bias: 1,
    };
    const by = meaning ? "meaning" : "words";
    return { lesson, wording, by, evidence, namesAnother: namesAnother(message, wording, lesson) };
  });
}

function aspectsShared(one: Words, other: Words): number {
  return Number(one.aspects.some((aspect) => other.aspects.includes(aspect)));
}

/** The answer's own passage, one that it was copied from, or a copy of that on another page. */
export function saysTheSame({ tied, saidKey }: Taught, passage: Passage): boolean {
  if (tied?.passages.includes(passage)) return true;
  const { key } = read(passage);
  return Math.min(key.length, saidKey.length) >= SHORTEST_TWIN && (key.includes(saidKey) || saidKey.includes(key));
}

function read(passage: Passage): { key: string; terms: Set<string> } {
  if (!readPassages.has(passage)) {
    const { article, sentences } = passage;
    const key = titleKey(plainText(article.body.slice(sentences[0]!.start, sentences.at(-1)!.end)));
    readPassages.set(passage, { key, terms: termsIn(passageText(passage)) });
  }
  return readPassages.get(passage)!;
}
