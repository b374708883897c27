import type { ArticleLink } from "@/lib/contracts/chat";
import type { Findings, Found } from "@/lib/search/library";
import { toLink } from "../to-link";
import { around } from "./around";

const MOST_CARDS = 3;
const LONGEST_EXCERPT = 300;
/** Below this, the message is about something else than the site. */
const LEAST_NEARNESS = 0.4;

/** The passages that may help with a stop, one for each page. */
export function cardsFor({ found, nearness }: Findings): ArticleLink[] {
  if (nearness < LEAST_NEARNESS) return [];
  const titleOf = ({ passage }: Found): string => passage.article.card.title;
  return found
    .filter(({ passage }) => !passage.article.isFact)
    .filter((one, at, all) => all.findIndex((other) => titleOf(other) === titleOf(one)) === at)
    .slice(0, MOST_CARDS)
    .map(toCard);
}

function toCard({ passage, at }: Found): ArticleLink {
  const { card, body } = passage.article;
  const sentences = around(passage.sentences, at, (run) => run.at(-1)!.end - run[0]!.start <= LONGEST_EXCERPT);
  const excerpt = body.slice(sentences[0]!.start, sentences.at(-1)!.end);
  return { ...toLink(card), excerpt, ...(card.date && { date: card.date }) };
}
