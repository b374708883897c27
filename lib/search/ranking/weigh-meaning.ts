import type { Encoders } from "../meaning/encoders";
import { similarities } from "../meaning/passage-vectors";
import { passageText } from "../passage-text";
import type { Candidate } from "../words/match-candidates";
import type { Resolved } from "../words/resolve-message";
import { inOrderOf, weigh } from "../evidence";
import { WEIGHTS } from "./weights";

/** The embedder's cosines lie close together: about 0.6 for any two texts, and 0.8 for a good match. */
const USUAL_COSINE = 0.7;
/** Chooses what is reranked. It is not fitted, so that a refit can use the reranker's earlier results. */
const SHORTLIST = {
  near: 3,
  nearInContext: 1.5,
  byWords: 1.2,
  post: -1.3,
  favoured: 0.5,
  lastRead: 0.5,
  otherLanguage: -1,
};
/** The reranker takes nine tenths of a turn, in step with the tokens that it reads. */
const RERANKED = { tokens: 1_050, most: 14 };

export function weighNearness(
  candidates: Candidate[],
  vectors: Record<"asked" | "inContext", Float32Array>,
  { isDependent }: Resolved,
): void {
  const scaled = (cosines = [USUAL_COSINE]): number => (Math.max(...cosines) - USUAL_COSINE) * 10;
  for (const candidate of candidates) {
    const { passage, evidence } = candidate;
    const cosines = similarities(vectors.asked, passage);
    const gain = scaled(similarities(vectors.inContext, passage)) - scaled(cosines);
    Object.assign(evidence, { near: scaled(cosines), nearInContext: gain, nearAsFollowUp: isDependent ? gain : 0 });
    if (cosines?.length === passage.sentences.length) candidate.at = cosines.indexOf(Math.max(...cosines));
  }
}

export async function rerankBest(
  all: Candidate[],
  query: string,
  models: Encoders,
): Promise<Record<"candidates" | "others", Candidate[]>> {
  const others: Candidate[] = inOrderOf(withWordRank(all), SHORTLIST);
  const candidates: Candidate[] = [];
  for (let left = RERANKED.tokens; others[0] && left > 0 && candidates.length < RERANKED.most;) {
    left -= Math.min(192, tokensIn(query) + tokensIn(passageText(others[0].passage)));
    candidates.push(others.shift()!);
  }
  const logits = await models.rerank(
    query,
    candidates.map(({ passage }) => passageText(passage)),
  );
  for (const [at, { evidence }] of candidates.entries()) evidence.reranked = (logits[at]! + 3) / 3;
  return { candidates, others };
}

/** All that words say of a passage counts as one piece of evidence beside the models'. */
export function withWordRank(candidates: Candidate[]): Candidate[] {
  for (const { evidence } of candidates) evidence.byWords = weigh(evidence, WEIGHTS.words.rank) / 4;
  return candidates;
}

function tokensIn(text: string): number {
  return text.length / 3.6 + 0.45 * text.replace(/[^\d\u3000-\uffff]/g, "").length + 2;
}
