import { standingOf } from "@/lib/articles/standing";
import type { ArticleLink } from "@/lib/contracts/chat";
import { formatDay } from "@/lib/i18n/format-day";
import { paragraphs } from "@/lib/i18n/say";
import type { Answer, Question } from "../reader";
import { toLink } from "../to-link";
import type { Turn } from "../turn/run-turn";

const YEAR_MS = 365 * 86_400_000;

/** An answer says when it rests on a past event, a post or an old page. */
export function datedAnswer(answer: Answer, { question, say }: Turn): Answer {
  const citations = answer.citations.map((citation) => ({ ...citation, ...ageOf(citation.slug, question) }));
  const past = citations.map(({ past, title }) => past && say("pastEvent", { title }));
  const dates = citations.map(({ slug }) => ageOf(slug, question).date);
  const dated = dates.map((date) => date && say("pageDate", { date: formatDay(date, question.locale) }));
  return { ...answer, citations, text: paragraphs(...new Set(past), answer.text, ...new Set(dated)) };
}

export function datedLinks(links: ArticleLink[], { question }: Turn): ArticleLink[] {
  return links.map((link) => ({ ...toLink(link), excerpt: link.excerpt, ...ageOf(link.slug, question) }));
}

function ageOf(slug: string | null, { library, settings }: Question): { date?: string; past?: true } {
  const card = slug && library.article(slug);
  if (!card) return {};
  const standing = standingOf(card, settings, new Date());
  const isDated = card.date && (standing !== "own" || Date.now() - Date.parse(card.date) > YEAR_MS);
  return { ...(isDated && { date: card.date }), ...(standing === "past" && { past: true }) };
}
