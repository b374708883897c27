import type { Evidence } from "@/lib/search/evidence";
import { isHan } from "@/lib/search/split-words";
import type { Taught } from "../taught";
import { presence, type Word, type Words } from "@/lib/search/words-of";

/** Past this share of words in common, two messages are one sentence with something changed. */
const SAME_FRAME = 0.5;
/** The most that a word weighs which only frames a question. */
const SLIGHT = 0.2;

/** What words say of whether the message asks what the wording does. `rivals` are the terms of the site's other passages. */
export function compareWords(message: Words, wording: Words, lesson: Taught, rivals: Set<string>[]): Evidence {
  const added = missing(message, lesson.terms);
  const dropped = missing(wording, message.terms);
  const frame = frameShared(message, wording);
  const swapped = Math.min(heaviest(added), heaviest(dropped));
  const asked = new Set(lesson.wordings.flatMap(({ aspects }) => aspects));
  return {
    inLesson: coverage(message, lesson.terms),
    inMessage: coverage(wording, message.terms),
    inRival: Math.max(0, ...rivals.map((terms) => coverage(message, terms))),
    added: heaviest(added),
    addedThing: heaviest(added.filter(({ isThing }) => isThing)),
    dropped: heaviest(dropped),
    frame,
    otherScript: Number([...message.frame].some(isHan) !== [...wording.frame].some(isHan)),
    swappedInFrame: frame * swapped,
    nothingChanged: Number(
      heaviest([...missing(message, wording.terms), ...dropped]) < SLIGHT &&
        message.aspects.join() === wording.aspects.join() &&
        wording.words.length + wording.aspects.length > 0,
    ),
    sameAspect: Number(message.aspects.some((aspect) => asked.has(aspect))),
    otherAspect: Number(message.aspects.some((aspect) => !asked.has(aspect))),
    aspectDropped: Number(wording.aspects.some((aspect) => !message.aspects.includes(aspect))),
  };
}

/** "Do you treat dogs?" beside "Do you treat cats?". */
export function isOneWordApart({ frame, swappedInFrame }: Evidence): boolean {
  return frame! >= SAME_FRAME && swappedInFrame! >= SLIGHT;
}

/** Each names a place, a day or a figure that the other does not. No nearness in meaning makes Ireland France. */
export function namesAnother(message: Words, wording: Words, lesson: Taught): boolean {
  const [added, dropped] = [missing(message, lesson.terms), missing(wording, message.terms)];
  const isFigure = ({ text }: Word): boolean => /^\d/.test(text);
  const inBoth = (test: (word: Word) => boolean): boolean => added.some(test) && dropped.some(test);
  // Figures are often beside the point: "my son is 7", "we are 3 minutes away".
  return (
    inBoth((word) => word.isName && !isFigure(word)) ||
    (inBoth(isFigure) && frameShared(message, wording) >= SAME_FRAME)
  );
}

/** The words that the terms lack, each weighing as much as is lacking. */
export function missing({ words }: Words, terms: Set<string>): Word[] {
  return words
    .map((word) => ({ ...word, weight: word.weight * (1 - presence(word, terms)) }))
    .filter(({ weight }) => weight > 0);
}

export function coverage({ words }: Words, terms: Set<string>): number {
  const sum = (part: (word: Word) => number): number => words.reduce((all, word) => all + word.weight * part(word), 0);
  return sum((word) => presence(word, terms)) / (sum(() => 1) + 0.125);
}

function frameShared(one: Words, other: Words): number {
  return (
    (2 * [...one.frame].filter((word) => other.frame.has(word)).length) / Math.max(1, one.frame.size + other.frame.size)
  );
}

function heaviest(words: Word[]): number {
  return Math.max(0, ...words.map(({ weight }) => weight));
}
