import { isTopical } from "@/lib/search/query";
import type { Question } from "../reader";
import type { Resolved } from "@/lib/search/resolve-message";
import { type Candidate, rankCandidates } from "./rank-candidates";
import { weigh, WEIGHTS } from "./weights";

export type Judgement = {
  /** Best first. `near` also has those that are about something else than was asked. */
  candidates: Candidate[];
  near: Candidate[];
  evidence: Record<string, number>;
  /** 0 to 1, that the first candidate answers the question. */
  confidence: number;
};

export const NEEDED_CONFIDENCE = 0.5;

/** With this many articles giving a phone number or a price, each gives its own. */
const CATALOGUE = 6;
const CLEAR_LEAD = 4;
/** Past this many passages, a site has most common words somewhere. */
const LARGE_SITE = 300;
const SHORT_QUESTION = 3;
const WEIGHTY = 0.4;
const GIVEN = 0.8;

/** An article in another language is used only when none in the visitor's will do. */
export function judge(question: Question, resolved: Resolved): Judgement {
  const near = rankCandidates(question, resolved);
  const candidates = givingIt(onSubject(near, resolved));
  const inLanguage = candidates.filter(({ features }) => !features.otherLanguage);
  const preferred = { near, ...weighFirst(inLanguage, question, resolved) };
  if (preferred.confidence >= NEEDED_CONFIDENCE || inLanguage.length === candidates.length) return preferred;
  return { near, ...weighFirst(candidates, question, resolved) };
}

function weighFirst(candidates: Candidate[], question: Question, resolved: Resolved): Omit<Judgement, "near"> {
  const [best] = candidates;
  if (!best) return { candidates, evidence: {}, confidence: 0 };
  const runnerUp = candidates.find(({ match }) => match.passage.article !== best.match.passage.article);
  const smallness = Math.max(0, Math.min(1, Math.log(LARGE_SITE / question.library.index.passageCount) / 3));
  const evidence = {
    ...best.features,
    bias: 1,
    lead: Math.min(CLEAR_LEAD, best.rank - (runnerUp?.rank ?? -Infinity)) / CLEAR_LEAD,
    // On a small site, words seldom meet by chance.
    foundOnSmallSite: smallness * best.features.nearby,
    missingOnSmallSite: smallness * best.features.lastWordMissing,
    unconfirmed: Number(resolved.isYesOrNo) * best.features.lastWordMissing,
    chinese: Number(question.locale === "zh"),
  };
  return { candidates, evidence, confidence: 1 / (1 + Math.exp(-weigh(evidence, WEIGHTS.answer))) };
}

/** However well its other words match, the price or the hours of one thing are no answer about another. */
function onSubject(candidates: Candidate[], resolved: Resolved): Candidate[] {
  const { words, named, lastNamed, followUp, pointsBack } = resolved;
  const asked = words.filter(({ role }) => role === "asked");
  const topics = asked.filter(isTopical);
  const aspects = asked.flatMap(({ aspect }) => aspect ?? []);
  const withAspect = new Set(
    candidates.filter(({ features }) => features.aspectFound > 0.5).map(({ match }) => match.passage.article),
  );
  const isCatalogue = withAspect.size >= CATALOGUE;
  const item = named.length > 0 ? named : topics.some(({ wordClass }) => wordClass === "name") ? [] : lastNamed;
  const mayBeOfTheFirm = !isCatalogue && !pointsBack && aspects.some(({ ofTheFirm }) => ofTheFirm);
  const needsSubject = followUp && topics.length === 0 && !mayBeOfTheFirm;
  const isShortWithAspect = aspects.length > 0 && topics.length <= SHORT_QUESTION;
  const asksPrice = aspects.some(({ shape }) => shape === "#money");

  return candidates.filter((candidate) => {
    const { features, match } = candidate;
    if (features.nearby === 0 && !(features.followsUp && topics.length + aspects.length === 0)) return false;
    if (isCatalogue && item.length > 0 && (named.length > 0 || followUp || features.inTitle < 0.3))
      return item.includes(match.passage.article.card.slug);
    const lacksThing = Math.max(features.nameMissing, features.thingMissing) >= WEIGHTY;
    if (isShortWithAspect && lacksThing && (asksPrice || features.topicFound <= 0.5)) return false;
    return !needsSubject || features.subjectMissing <= 0.5 || (features.lastRead === 1 && isOnlyOne(candidate));
  });
}

/** A sentence that gives the price beats one that only speaks of prices, however fitting its title. */
function givingIt(candidates: Candidate[]): Candidate[] {
  const gives = ({ features }: Candidate): boolean => features.aspectFound >= GIVEN;
  const isSure = (one: Candidate): boolean =>
    gives(one) && one.features.inSentence >= GIVEN && one.features.subjectMissing < 0.2 && !one.features.otherLanguage;
  return candidates.some(isSure) ? candidates.filter(gives) : candidates;
}

/** A page on the subject that gives one price, or one duration, gives the subject's. */
function isOnlyOne({ match, words }: Candidate): boolean {
  const aspect = words.findIndex((word) => word.aspect);
  const isOnSubject = words.some(({ role }, word) => role !== "asked" && match.title.found[word]! > 0.5);
  return isOnSubject && match.sentences.filter(({ found }) => (found[aspect] ?? 0) > 0.5).length === 1;
}
