import { standingOf } from "@/lib/articles/standing";
import { factsIndex } from "../facts-index";
import type { Article, Findings, Sought } from "../library";
import type { Encoders } from "../meaning/encoders";
import { awaitVectors } from "../meaning/follow-index";
import { localModels, whyUnavailable } from "../meaning/local-models";
import { nearest } from "../meaning/passage-vectors";
import type { IndexedPassage, SearchIndex } from "../search-index";
import { type Candidate, matchCandidates } from "../words/match-candidates";
import { onSubject } from "../words/on-subject";
import { completed, resolveConversation } from "../words/resolve-conversation";
import type { Resolved } from "../words/resolve-message";
import { rerankBest, weighNearness } from "./weigh-meaning";

/** The passages worth weighing, each with its evidence. `others` were not worth the reranker's time. */
export type Gathered = Pick<Findings, "query" | "by" | "why"> & {
  resolved: Resolved;
  candidates: Candidate[];
  others: Candidate[];
  passageCount: number;
};

type Search = { index: SearchIndex; facts: SearchIndex; sought: Sought; resolved: Resolved; query: string };

const BY_WORDS = { passages: 16, facts: 3, articlesFollowed: 3, ofEachFollowed: 5 };
const BY_MEANING = { passages: 20, facts: 3 };
/** In cosine, so that a hundred posts cannot crowd out the contact page. */
const POST_HANDICAP = 0.05;

export async function gather(index: SearchIndex, sought: Sought): Promise<Gathered> {
  const resolved = resolveConversation(index, sought);
  const query = completed(sought.message, resolved);
  const search = { index, facts: factsIndex(sought.settings), sought, resolved, query };
  const common = { query, resolved, passageCount: index.passageCount };
  const byWords = (why: Findings["why"]): Gathered => ({
    ...common,
    by: "words",
    why,
    candidates: match(search),
    others: [],
  });
  const models = localModels();
  if ("unavailable" in models) return byWords(models.unavailable);
  return byMeaning(search, models).then(
    (found): Gathered => ({ ...common, by: "meaning", ...found }),
    (error: unknown) => byWords(whyUnavailable(error)),
  );
}

async function byMeaning(search: Search, models: Encoders): Promise<Pick<Gathered, "candidates" | "others">> {
  const { index, facts, sought, resolved, query } = search;
  await Promise.all([awaitVectors(index, models), awaitVectors(facts, models)]);
  const [asked] = (await models.embed([query])) as [Float32Array];
  // Words often miss that a message leans on the one before, so it is also read after that one.
  const previous = !resolved.swapsSubject && sought.earlier.findLast((said) => "text" in said)?.text;
  const [inContext = asked] = previous ? await models.embed([`${previous.slice(-200)} ${sought.message}`]) : [];
  const between = asked.map((value, at) => (value + inContext[at]!) / 2);
  const now = new Date();
  const handicap = ({ card }: Article): number =>
    sought.without?.has(card.slug) ? Infinity : standingOf(card, sought.settings, now) === "own" ? 0 : POST_HANDICAP;
  const near = [
    ...(await nearest(index, between, BY_MEANING.passages, handicap)),
    ...(await nearest(facts, between, BY_MEANING.facts)),
  ].map(({ passage }) => passage);
  const candidates = match(search, near);
  weighNearness(candidates, { asked, inContext }, resolved);
  return rerankBest(candidates, query, models);
}

function match({ index, facts, sought, resolved }: Search, near: IndexedPassage[] = []): Candidate[] {
  const { locale, settings, pageUrl } = sought;
  const viewed = pageUrl ? index.addresses.slugAt(pageUrl) : undefined;
  const followed = new Set([
    ...resolved.named,
    ...resolved.lastRead,
    ...resolved.lastNamed,
    ...(viewed ? [viewed] : []),
  ]);
  const candidates = [
    ...matchCandidates(index, resolved, locale, {
      limit: BY_WORDS.passages,
      within: [...followed].slice(0, BY_WORDS.articlesFollowed),
      each: BY_WORDS.ofEachFollowed,
      also: near,
    }),
    ...matchCandidates(facts, resolved, locale, { limit: BY_WORDS.facts, also: near }),
  ].filter(({ passage }) => !sought.without?.has(passage.article.card.slug));
  const fitting = new Set(onSubject(candidates, resolved));
  const now = new Date();
  for (const candidate of candidates) {
    const { card, isFact } = candidate.passage.article;
    const standing = isFact ? "own" : standingOf(card, settings, now);
    Object.assign(candidate.evidence, {
      offSubject: Number(!fitting.has(candidate)),
      post: Number(standing !== "own"),
      past: Number(standing === "past"),
      favoured: Number(isFact || card.slug === viewed),
    });
  }
  return candidates;
}
