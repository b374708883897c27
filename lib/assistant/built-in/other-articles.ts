import type { ArticleLink } from "@/lib/contracts/chat";
import { isTopical } from "@/lib/search/query";
import type { Question } from "../reader";
import type { Resolved } from "@/lib/search/resolve-message";
import { toLink } from "../to-link";
import type { Judgement } from "./judge";
import type { Candidate } from "./rank-candidates";

const MOST_NEAREST = 3;
const MOST_CANDIDATES = 4;
const EQUAL_RANK = 1;
const SEEKS_A_FACT = /\b(?:what|who|when|where|why|how|which)\b|[谁誰哪几幾]|[什怎][么麼]|如何/i;

/** The titles to offer with a stop: articles on the subject, not ones that share a word with the question. */
export function nearestTitles({ near }: Judgement): ArticleLink[] {
  const isNear = ({ features, words, match }: Candidate): boolean =>
    features.named === 1 ||
    ((features.inTitle >= 0.4 || features.inPassage >= 0.55) &&
      match.inArticle().some((found, at) => isTopical(words[at]!) && found > 0.5));
  return linksOf(near.filter(isNear)).slice(0, MOST_NEAREST);
}

/** Two to four articles that a word or two could equally mean. Empty for any other question. */
export function candidatesForVague(
  { message }: Question,
  resolved: Resolved,
  { candidates }: Judgement,
): ArticleLink[] {
  const said = resolved.words.filter(({ role }) => role !== "context");
  const words = said.filter(({ wordClass }) => wordClass !== "filler");
  const [best] = candidates;
  if (!best || words.length > 2 || said.length > 4 || resolved.named.length > 0) return [];
  if (best.isFact || best.features.lastRead === 1 || best.features.aspectHeaded > 0) return [];

  const holding = candidates.filter(({ features }) => features.inSentence >= 0.75);
  const equals = holding.filter(({ rank }) => best.rank - rank <= EQUAL_RANK);
  const byTitle = linksOf(holding.filter(({ features }) => features.inTitle >= 0.75));
  if (byTitle.length >= 2 && best.features.titleAsked < 0.9 && linksOf(equals).length >= 2)
    return byTitle.slice(0, MOST_CANDIDATES);
  if (words.length > 1 || resolved.isYesOrNo) return [];
  // "Websites" could mean any page that speaks of them; "what is a permalink?" means the one that says.
  const meant = linksOf(
    words[0]?.aspect ? equals : SEEKS_A_FACT.test(message) || best.features.titleAsked >= 0.9 ? [] : holding,
  );
  return meant.length >= (words[0]?.aspect?.ofTheFirm ? MOST_CANDIDATES : words[0]?.aspect ? 2 : 3)
    ? meant.slice(0, MOST_CANDIDATES)
    : [];
}

/** In the visitor's language if any are, and one of each title. */
function linksOf(candidates: Candidate[]): ArticleLink[] {
  const articles = candidates.filter(({ isFact }) => !isFact);
  const sameLanguage = articles.filter(({ features }) => !features.otherLanguage);
  return (sameLanguage.length > 0 ? sameLanguage : articles)
    .map(({ match }) => match.passage.article.card)
    .filter((card, at, all) => all.findIndex(({ title }) => title === card.title) === at)
    .map(toLink);
}
