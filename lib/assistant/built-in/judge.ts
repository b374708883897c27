import { isTopical } from "@/lib/search/query";
import type { Question } from "../reader";
import type { Resolved } from "../understand-question";
import { type Candidate, rankCandidates } from "./rank-candidates";
import { weigh, WEIGHTS } from "./weights";

/** `confidence`, 0 to 1, is that the first candidate answers the question; `evidence` is what it was worked out from. */
export type Judgement = {
  candidates: Candidate[];
  near: Candidate[];
  evidence: Record<string, number>;
  confidence: number;
};

export const NEEDED_CONFIDENCE = 0.5;

/** With this many articles giving a phone number or a price, each gives its own. */
const CATALOGUE = 6;
const CLEAR_LEAD = 4;

export function judge(question: Question, resolved: Resolved): Judgement {
  const near = rankCandidates(question, resolved);
  const candidates = onSubject(near, resolved);
  const [best] = candidates;
  if (!best) return { candidates, near, evidence: {}, confidence: 0 };
  const runnerUp = candidates.find(({ match }) => match.passage.article !== best.match.passage.article);
  const lead = Math.min(CLEAR_LEAD, best.rank - (runnerUp?.rank ?? -Infinity)) / CLEAR_LEAD;
  const evidence = { ...best.features, lead };
  return { candidates, near, evidence, confidence: 1 / (1 + Math.exp(-weigh(evidence, WEIGHTS.answer))) };
}

/** However well its words match, the price or the hours of one thing are no answer about another. */
function onSubject(candidates: Candidate[], { words, named, followUp, pointsBack }: Resolved): Candidate[] {
  const asked = words.filter(({ role }) => role === "asked");
  const aspects = asked.flatMap(({ aspect }) => aspect ?? []);
  const withAspect = candidates.filter(({ features }) => features.aspectFound > 0.5);
  const isCatalogue = new Set(withAspect.map(({ match }) => match.passage.article)).size >= CATALOGUE;
  const mayBeOfTheFirm = !isCatalogue && !pointsBack && aspects.some(({ ofTheFirm }) => ofTheFirm);
  const needsSubject = followUp && !asked.some(isTopical) && !mayBeOfTheFirm;
  return candidates.filter(({ features }) => {
    if (features.nearby === 0 && !features.followsUp) return false;
    if (isCatalogue && named.length > 0) return features.named === 1;
    return !needsSubject || features.subjectMissing <= 0.5;
  });
}
