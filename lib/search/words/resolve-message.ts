import { ELLIPSIS, OF_THE_FIRM, OWN_ANTECEDENT, POINTS_BACK, TO_THE_FIRM } from "../data/back-references";
import { isTopical, type Query, type QueryWord, type Role } from "./query";
import { readMessage, titleTopics } from "./read-message";
import type { SearchIndex } from "../search-index";
import { stem } from "../stem";

/** A message with what the conversation adds to it. Articles are given by slug. */
export type Resolved = Query & {
  isDependent: boolean;
  /** It says "it" or the like, so it cannot be about the firm as a whole. */
  pointsBack: boolean;
  /** It asks the last question again, of something else. */
  swapsSubject?: boolean;
  /** The articles whose title it holds; if it is dependent and holds none, the one that it refers to. */
  named: string[];
  /** The article last named, unless the conversation has moved on. */
  lastNamed: string[];
  /** The articles that the last reply on the subject rested on. */
  lastRead: string[];
};

const LONGEST_ELLIPSIS = 4;
const MOST_SUBJECT_WORDS = 5;
/** With the message's own words, no more than the 32 that a search can tell apart. */
const MOST_CARRIED_WORDS = 9;

export function resolveMessage(message: string, earlier: Resolved | undefined, index: SearchIndex): Resolved {
  const { query, ending: folded, named } = readMessage(message, index);
  const alone = { ...query, named, lastNamed: named.slice(-1), isDependent: false, pointsBack: false, lastRead: [] };
  if (!earlier) return alone;

  const { lastRead } = earlier;
  const lastNamed =
    named.length > 0 ? alone.lastNamed : [...new Set([...earlier.lastNamed, ...earlier.named])].slice(0, 1);
  const asked = query.words.filter(({ role }) => role === "asked");
  const topics = asked.filter(isTopical);
  const aspects = asked.flatMap(({ aspect }) => aspect ?? []);
  const context = inRole("context", earlier.words.filter(isTopical));
  const pointsBack = POINTS_BACK.test(folded) && !OWN_ANTECEDENT.test(folded);

  // "And the Pro plan?" asks the same of something else.
  if (aspects.length === 0 && topics.length > 0 && topics.length <= LONGEST_ELLIPSIS && ELLIPSIS.test(folded)) {
    const kept = withoutReplaced(
      earlier.words.filter(({ role }) => role === "asked" || role === "subject"),
      topics,
    );
    const carried = [...kept.filter(({ aspect }) => aspect), ...inRole("subject", kept.filter(isTopical))];
    return {
      ...alone,
      words: withCarried(query, carried),
      shapes: earlier.shapes,
      isDependent: true,
      swapsSubject: true,
      lastRead,
    };
  }

  // "How much is it?" asks something else of the same.
  const isToTheFirm =
    OF_THE_FIRM.test(folded) || (TO_THE_FIRM.test(folded) && aspects.some(({ ofTheFirm }) => ofTheFirm));
  const isBare = topics.length === 0 || (aspects.length > 0 && topics.every((word) => isGeneric(word, index)));
  if (named.length === 0 && (pointsBack || (isBare && !isToTheFirm))) {
    const subject = inRole("subject", subjectOf(earlier, pointsBack, index));
    const words = withCarried(query, [...subject, ...context]);
    return {
      ...alone,
      words,
      isDependent: true,
      pointsBack,
      named: earlier.named.length > 0 ? earlier.named : [],
      lastNamed,
      lastRead,
    };
  }
  return { ...alone, words: withCarried(query, context), lastNamed, lastRead };
}

function subjectOf({ words, named, lastRead }: Resolved, pointsBack: boolean, index: SearchIndex): QueryWord[] {
  const choices = [
    words.filter(({ role }) => role === "subject"),
    withQualifier(titleTopics(named.at(-1), index), words),
    words.filter((word) => word.role === "asked" && isTopical(word)),
    words.filter((word) => word.role === "aside" && isTopical(word)),
    pointsBack ? titleTopics(lastRead[0], index) : [],
  ];
  const subject = choices.find((choice) => choice.length > 0) ?? [];
  return subject.toSorted((one, other) => one.zipf - other.zipf).slice(0, MOST_SUBJECT_WORDS);
}

/** In "the Pro plan" the article is "Plans", but the subject is the one plan. */
function withQualifier(title: QueryWord[], words: QueryWord[]): QueryWord[] {
  const first = words.findIndex(({ text }) => title.some((word) => stem(word.text) === stem(text)));
  const before = words[first - 1];
  return before?.qualifies && isTopical(before) && before.wordClass !== "action" ? [before, ...title] : title;
}

/** An everyday verb, or a word that much of the site has: it does not say which article is meant. */
function isGeneric({ text, wordClass, zipf }: QueryWord, index: SearchIndex): boolean {
  const passages = index.postings.count(index.idOf(text) ?? 0);
  const isEveryday = wordClass !== "thing" && wordClass !== "name" && zipf >= 5;
  return isEveryday || passages > Math.max(10, index.passageCount / 10);
}

/** Drops the word that the new one stands in for: the one before a word they share, else a name, else the last. */
function withoutReplaced(earlier: QueryWord[], added: QueryWord[]): QueryWord[] {
  const isShared = (word: QueryWord): boolean => added.some(({ text }) => text === word.text);
  const others = earlier.filter((word) => isTopical(word) && !isShared(word));
  const replaced =
    others.find((word) => word === earlier[earlier.findIndex(isShared) - 1]) ??
    others.findLast(({ wordClass }) => wordClass === "name") ??
    others.at(-1);
  // The "evening" of "evening class" goes with it.
  return earlier.filter((word, at) => word !== replaced && !(word.qualifies && earlier[at + 1] === replaced));
}

function inRole(role: Role, words: QueryWord[]): QueryWord[] {
  return words.map((word) => ({ ...word, role }));
}

function withCarried({ words }: Query, carried: QueryWord[]): QueryWord[] {
  const all = [...words, ...carried];
  const distinct = all.filter((word, at) => all.findIndex(({ text }) => text === word.text) === at);
  return distinct.slice(0, words.length + MOST_CARRIED_WORDS);
}
