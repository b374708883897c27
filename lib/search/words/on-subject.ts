import type { Candidate } from "./match-candidates";
import { isTopical } from "./query";
import type { Resolved } from "./resolve-message";

/** With this many articles giving a phone number or a price, each gives its own. */
const CATALOGUE = 6;
const SHORT_QUESTION = 3;
const WEIGHTY = 0.4;
export const GIVEN = 0.8;

/** However well its other words match, the price or the hours of one thing are no answer about another. */
export function onSubject(candidates: Candidate[], resolved: Resolved): Candidate[] {
  const { words, named, lastNamed, isDependent, pointsBack } = resolved;
  const asked = words.filter(({ role }) => role === "asked");
  const topics = asked.filter(isTopical);
  const aspects = asked.flatMap(({ aspect }) => aspect ?? []);
  const withAspect = new Set(
    candidates.filter(({ evidence }) => evidence.aspectFound > 0.5).map(({ match }) => match.passage.article),
  );
  const isCatalogue = withAspect.size >= CATALOGUE;
  const item = named.length > 0 ? named : topics.some(({ wordClass }) => wordClass === "name") ? [] : lastNamed;
  const mayBeOfTheFirm = !isCatalogue && !pointsBack && aspects.some(({ ofTheFirm }) => ofTheFirm);
  const needsSubject = isDependent && topics.length === 0 && !mayBeOfTheFirm;
  const isShortWithAspect = aspects.length > 0 && topics.length <= SHORT_QUESTION;
  const asksPrice = aspects.some(({ shape }) => shape === "#money");

  const fitting = candidates.filter((candidate) => {
    const { evidence, match } = candidate;
    if (isCatalogue && item.length > 0 && (named.length > 0 || isDependent || evidence.inTitle < 0.3))
      return item.includes(match.passage.article.card.slug);
    const lacksThing = Math.max(evidence.nameMissing, evidence.thingMissing) >= WEIGHTY;
    if (isShortWithAspect && lacksThing && (asksPrice || evidence.topicFound <= 0.5)) return false;
    return !needsSubject || evidence.subjectMissing <= 0.5 || (evidence.lastRead === 1 && isOnlyOne(candidate));
  });
  return preferStated(fitting);
}

/** A sentence that gives the price beats one that only speaks of prices, however fitting its title. */
function preferStated(candidates: Candidate[]): Candidate[] {
  const gives = ({ evidence }: Candidate): boolean => evidence.aspectFound >= GIVEN;
  const isSure = (one: Candidate): boolean =>
    gives(one) && one.evidence.inSentence >= GIVEN && one.evidence.subjectMissing < 0.2 && !one.evidence.otherLanguage;
  return candidates.some(isSure) ? candidates.filter(gives) : candidates;
}

/** A page on the subject that gives one price, or one duration, gives the subject's. */
function isOnlyOne({ match, words }: Candidate): boolean {
  const aspect = words.findIndex((word) => word.aspect);
  const isOnSubject = words.some(({ role }, word) => role !== "asked" && match.title.found[word]! > 0.5);
  return isOnSubject && match.sentences.filter(({ found }) => (found[aspect] ?? 0) > 0.5).length === 1;
}
