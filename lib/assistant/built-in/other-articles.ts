import type { ArticleLink } from "@/lib/contracts/chat";
import { isTopical } from "@/lib/search/query";
import type { Question } from "../reader";
import type { Resolved } from "@/lib/search/resolve-message";
import type { Judgement } from "./judge";
import type { Candidate } from "./rank-candidates";

const MOST_NEAREST = 3;
const MOST_CANDIDATES = 4;
const EQUAL_RANK = 1;

/** The titles to offer with a stop: articles on the subject, not ones that share a word with the question. */
export function nearestTitles({ near }: Judgement): ArticleLink[] {
  const isNear = ({ features, words, match }: Candidate): boolean =>
    features.named === 1 ||
    ((features.inTitle >= 0.4 || features.inPassage >= 0.55) &&
      words.some((word, at) => isTopical(word) && match.inArticle[at]! > 0.5));
  return linksOf(near.filter(isNear)).slice(0, MOST_NEAREST);
}

/** A word or two that several articles are equally about. Empty for any other question. */
export function candidatesForVague(
  { library }: Question,
  resolved: Resolved,
  { candidates }: Judgement,
): ArticleLink[] {
  const words = resolved.words.filter(({ role, wordClass }) => role !== "context" && wordClass !== "filler");
  const [best] = candidates;
  if (
    !best ||
    best.isFact ||
    best.features.lastRead === 1 ||
    words.length > 2 ||
    resolved.words.filter(({ role }) => role !== "context").length > 3 ||
    resolved.named.length > 0 ||
    words.some(({ aspect }) => aspect?.ofTheFirm && library.size < 30)
  )
    return [];
  const equals = candidates.filter(
    ({ rank, features }) => best.rank - rank <= EQUAL_RANK && features.inSentence >= 0.75,
  );
  const byTitle = linksOf(candidates.filter(({ features }) => features.inTitle >= 0.75));
  if (byTitle.length >= 2 && best.features.titleAsked < 1 && equals.length >= 2)
    return byTitle.slice(0, MOST_CANDIDATES);
  const byText = linksOf(equals);
  return words.length === 1 && byTitle.length === 0 && byText.length >= 3 ? byText.slice(0, MOST_CANDIDATES) : [];
}

/** In the visitor's language if any are, and one of each title. */
function linksOf(candidates: Candidate[]): ArticleLink[] {
  const articles = candidates.filter(({ isFact }) => !isFact);
  const sameLanguage = articles.filter(({ features }) => !features.otherLanguage);
  return (sameLanguage.length > 0 ? sameLanguage : articles)
    .map(({ match }) => match.passage.article.card)
    .filter((card, at, all) => all.findIndex(({ title }) => title === card.title) === at)
    .map(({ slug, title, url }) => ({ slug, title, url }));
}
