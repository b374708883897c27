import type { ArticleLink } from "@/lib/contracts/chat";
import type { Findings, Found } from "@/lib/search/library";
import { toLink } from "../to-link";
import { around } from "./around";

const MOST_CARDS = 3;
const LONGEST_EXCERPT = 300;
/** Below this, the message is about something else than the site. */
const LEAST_NEARNESS = 0.2;

/** The passages that may help with a stop, one for each page. */
export function cardsFor({ found, nearness }: Findings): ArticleLink[] {
  if (nearness < LEAST_NEARNESS) return [];
  const titleOf = ({ passage }: Found): string => passage.article.card.title;
  const locale = found[0]?.passage.article.card.locale;
  // A bilingual site has each page twice.
  const isBilingual = found.filter(({ passage }) => passage.article.card.locale !== locale).length > found.length / 4;
  return found
    .filter(({ passage: { article } }) => !article.isFact && (article.card.locale === locale || !isBilingual))
    .filter((one, at, all) => all.findIndex((other) => titleOf(other) === titleOf(one)) === at)
    .slice(0, MOST_CARDS)
    .map(toCard);
}

function toCard({ passage, at }: Found): ArticleLink {
  const { card, body } = passage.article;
  const sentences = around(passage.sentences, at, (run) => run.at(-1)!.end - run[0]!.start <= LONGEST_EXCERPT);
  const [{ start, lead }, end] = [sentences[0]!, sentences.at(-1)!.end];
  // An excerpt is unbroken, so a table's header or a list's introduction can come along only if it is near.
  const excerpt = body.slice(lead && end - lead.start <= 2 * LONGEST_EXCERPT ? lead.start : start, end);
  return { ...toLink(card), excerpt, ...(card.date && { date: card.date }) };
}
