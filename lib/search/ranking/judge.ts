import type { Findings, Found } from "../library";
import { type Candidate, isBroad, missingWords } from "../words/match-candidates";
import { GIVEN } from "../words/on-subject";
import { vagueMeanings } from "../words/vague-meanings";
import type { Gathered } from "./gather";
import { withWordRank } from "./weigh-meaning";
import { type Evidence, inOrderOf, likelihood, weigh } from "../evidence";
import { WEIGHTS } from "./weights";

/** Past this many passages, a site has most common words somewhere. */
const LARGE_SITE = 500;

/** Set by hand, as few cases show them: the visitor's language on a bilingual site, a site fact, the page in view. */
const PREFERRED = { otherLanguage: -2, favoured: 0.7 };

/** Orders the passages, and weighs whether the first answers. `evidence` is what that rests on. */
export function judge(gathered: Gathered): { findings: Findings; evidence: Evidence } {
  const { query, by, why, resolved, candidates, others } = gathered;
  const weights = WEIGHTS[by];
  const ranked = inOrderOf(withWordRank(candidates), { ...weights.rank, ...PREFERRED });
  const odds = ranked.map(({ rank }) => Math.exp(rank));
  const found = [...ranked, ...others].map((one, place): Found => {
    const share = (odds[place] ?? 0) / sum(odds);
    return { passage: one.passage, at: one.at, share, isBroad: isBroad(one) };
  });
  const [best] = ranked;
  const evidence: Evidence = best ? { ...best.evidence, ...agreement(ranked, found, gathered), bias: 1 } : {};
  // The models score a near miss as high as an answer, and words often see what it lacks.
  evidence.sureByWords = weigh(evidence, WEIGHTS.words.answer) / 3;
  const findings = {
    query,
    isDependent: resolved.isDependent,
    by,
    why,
    found,
    // What is over is shown with its date, and never given as the answer.
    confidence: best && !best.evidence.past ? likelihood(evidence, weights.answer) : 0,
    nearness: best ? likelihood(evidence, weights.subject) : 0,
    meanings: vagueMeanings(query, resolved, ranked),
    missing: best ? missingWords(best) : [],
  };
  return { findings, evidence };
}

/** No one score says whether a passage answers. That all of them point at one page, and well clear of the rest, does. */
function agreement(ranked: Candidate[], found: Found[], { resolved, others, passageCount }: Gathered): Evidence {
  const { passage, evidence, words, match } = ranked[0]!;
  const shaped = words.findIndex(({ aspect }) => aspect?.shape);
  const alsoRan = [...ranked, ...others].slice(4, 20).map((one) => one.evidence.near ?? 0);
  const smallness = Math.max(0, Math.min(1, Math.log(LARGE_SITE / passageCount) / 3));
  return {
    share: found[0]!.share,
    // A price, a time or a number is asked for, and none is to be seen.
    notGiven: Number(shaped >= 0 && match.sentences.every((sentence) => sentence.found[shaped]! < GIVEN)),
    // "Any grants for a new boiler?" scores well on the boiler alone.
    partlyMissing: Math.min(1, 2 * evidence.inPassage) * evidence.wordMissing,
    pageShare: sum(found.map((one) => (one.passage.article === passage.article ? one.share : 0))),
    nearLead: (evidence.near ?? 0) - sum(alsoRan) / Math.max(1, alsoRan.length),
    foundOnSmallSite: smallness * evidence.nearby,
    missingOnSmallSite: smallness * evidence.lastWordMissing,
    smallSite: smallness,
    // With next to nothing to choose from, being the best says little, and sharing a word says much.
    foundOnTinySite: evidence.inPassage / Math.sqrt(Math.max(1, passageCount)),
    tinySite: 1 / Math.sqrt(Math.max(1, passageCount)),
    yesOrNo: Number(resolved.isYesOrNo),
    unconfirmed: Number(resolved.isYesOrNo) * evidence.wordMissing,
    chinese: Number(passage.article.card.locale === "zh"),
  };
}

function sum(values: number[]): number {
  return values.reduce((all, value) => all + value, 0);
}
