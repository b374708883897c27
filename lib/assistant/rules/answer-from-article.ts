import type { ArticleLink } from "@/lib/contracts/chat";
import { answerWithPart } from "../built-in/article-parts";
import { findAnswer } from "../built-in/find-answer";
import type { Decision, Question, TurnControl } from "../reader";
import { lastReply } from "./pick-choice";

/** The visitor chose this article: quote its word on the vague question that led here, or else its opening. */
export function answerFromArticle(link: ArticleLink, question: Question, turn: TurnControl): Decision {
  const { slug, title } = link;
  if (lastReply(question)?.kind === "clarify") {
    const vague = question.history.findLast(({ role }) => role === "visitor")?.text ?? "";
    const found = findAnswer({ ...question, message: `${title} ${vague}`, history: [] }, turn);
    if (found.kind === "answer" && found.citations.every((citation) => citation.slug === slug)) return found;
  }
  const article = question.library.index.articles.get(slug);
  const opening = article && answerWithPart(article, 0, question.locale);
  if (opening?.kind !== "answer") return { kind: "list", articles: [link] };
  turn.trace({ type: "read", articles: [{ slug, title }], sentences: opening.citations.length });
  return opening;
}
