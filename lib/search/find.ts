import { factsIndex } from "./facts-index";
import type { Findings, Sought } from "./library";
import { inOrderOf, type Ranked, weigh, WEIGHTS } from "./ranking/weights";
import type { SearchIndex } from "./search-index";
import { type Candidate, isBroad, matchCandidates, missingWords } from "./words/match-candidates";
import { onSubject } from "./words/on-subject";
import { completed, resolveConversation } from "./words/resolve-conversation";
import type { Resolved } from "./words/resolve-message";
import { vagueMeanings } from "./words/vague-meanings";

export async function find(index: SearchIndex, sought: Sought): Promise<Findings> {
  const { message, locale, settings } = sought;
  const resolved = resolveConversation(index, sought);
  const within = [...new Set([...resolved.named, ...resolved.lastRead, ...resolved.lastNamed])].slice(0, 3);
  const near = inOrderOf(
    [
      ...matchCandidates(index, resolved, locale, { limit: 14, within, each: 4 }),
      ...matchCandidates(factsIndex(settings), resolved, locale, { limit: 3 }),
    ],
    WEIGHTS.rank,
  );
  const fitting = onSubject(near, resolved) as Ranked<Candidate>[];
  const ranked = [...new Set([...fitting, ...near])];
  const odds = ranked.map(({ rank }) => Math.exp(rank));
  const all = odds.reduce((sum, one) => sum + one, 0);
  return {
    query: resolved.followUp ? completed(message, resolved.words) : message,
    followUp: resolved.followUp,
    by: "words",
    why: "off",
    found: ranked.map((one, at) => ({
      passage: one.passage,
      at: one.at,
      share: odds[at]! / all,
      isBroad: isBroad(one),
    })),
    confidence: confidenceIn(fitting, index, resolved),
    nearness: ranked[0]?.evidence.inPassage ?? 0,
    meanings: vagueMeanings(message, resolved, fitting),
    missing: ranked[0] ? missingWords(ranked[0]) : [],
  };
}

function confidenceIn(candidates: Ranked<Candidate>[], index: SearchIndex, resolved: Resolved): number {
  const [best] = candidates;
  if (!best) return 0;
  const runnerUp = candidates.find(({ passage }) => passage.article !== best.passage.article);
  const smallness = Math.max(0, Math.min(1, Math.log(300 / index.passageCount) / 3));
  const evidence = {
    ...best.evidence,
    bias: 1,
    lead: Math.min(4, best.rank - (runnerUp?.rank ?? -Infinity)) / 4,
    foundOnSmallSite: smallness * best.evidence.nearby,
    missingOnSmallSite: smallness * best.evidence.lastWordMissing,
    unconfirmed: Number(resolved.isYesOrNo) * best.evidence.lastWordMissing,
    chinese: Number(best.passage.article.card.locale === "zh"),
  };
  return 1 / (1 + Math.exp(-weigh(evidence, WEIGHTS.answer)));
}
