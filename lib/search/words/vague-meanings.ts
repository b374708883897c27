import type { ArticleCard } from "../library";
import type { Candidate } from "./match-candidates";
import type { Resolved } from "./resolve-message";

const MOST_CANDIDATES = 4;
const EQUAL_RANK = 0.25;
const SEEKS_A_FACT = /\b(?:what|who|when|where|why|how|which)\b|[谁誰哪几幾]|[什怎][么麼]|如何/i;

/** Two to four articles that a word or two could equally mean. Empty for any other question. */
export function vagueMeanings(message: string, resolved: Resolved, ranked: Candidate[]): ArticleCard[] {
  const said = resolved.words.filter(({ role }) => role !== "context");
  const words = said.filter(({ wordClass }) => wordClass !== "filler");
  const candidates = ranked.filter(({ evidence }) => !evidence.offSubject && !evidence.post);
  const [best] = candidates;
  if (!best || words.length > 2 || said.length > 4 || resolved.named.length > 0) return [];
  if (best.passage.article.isFact || best.evidence.lastRead === 1 || best.evidence.aspectHeaded > 0) return [];

  const holding = candidates.filter(({ evidence }) => evidence.inSentence >= 0.75);
  const equals = holding.filter(({ evidence }) => best.evidence.byWords! - evidence.byWords! <= EQUAL_RANK);
  const byTitle = cardsOf(holding.filter(({ evidence }) => evidence.inTitle >= 0.75));
  if (byTitle.length >= 2 && best.evidence.titleAsked < 0.9 && cardsOf(equals).length >= 2)
    return byTitle.slice(0, MOST_CANDIDATES);
  if (words.length > 1 || resolved.isYesOrNo) return [];
  // "Websites" could mean any page that speaks of them; "what is a permalink?" means the one that says.
  const meant = cardsOf(
    words[0]?.aspect ? equals : SEEKS_A_FACT.test(message) || best.evidence.titleAsked >= 0.9 ? [] : holding,
  );
  return meant.length >= (words[0]?.aspect?.ofTheFirm ? MOST_CANDIDATES : words[0]?.aspect ? 2 : 3)
    ? meant.slice(0, MOST_CANDIDATES)
    : [];
}

/** In the visitor's language if any are, and one of each title. */
function cardsOf(candidates: Candidate[]): ArticleCard[] {
  const articles = candidates.filter(({ passage }) => !passage.article.isFact);
  const sameLanguage = articles.filter(({ evidence }) => !evidence.otherLanguage);
  return (sameLanguage.length > 0 ? sameLanguage : articles)
    .map(({ match }) => match.passage.article.card)
    .filter((card, at, all) => all.findIndex(({ title }) => title === card.title) === at);
}
