import type { ArticleLink } from "@/lib/contracts/chat";
import type { Answer, Decision, HistoryEntry, Question, TurnControl } from "../reader";
import { resolveQuestion } from "../understand-question";
import { answerFrom } from "./answer-from";
import { answerByTitle, answerWithPart } from "./article-parts";
import { judge, NEEDED_CONFIDENCE } from "./judge";
import { candidatesForVague, nearestTitles } from "./other-articles";
import { LONGEST_ANSWER, proseLength } from "./quote";
import { rankCandidates } from "./rank-candidates";
import { splitQuestions } from "./split-questions";
import { traceReading, traceTitle } from "./trace-reading";

/** Leaves room for the line that says which part of the message was not answered. */
export const SHARED_ROOM = 400;
const MOST_ARTICLES = 3;

/** Answers in the site's own sentences, offers candidates, or stops. */
export function findAnswer(question: Question, turn: TurnControl, room = LONGEST_ANSWER): Decision {
  const { message, library, locale } = question;
  const byTitle = answerByTitle(library.index, message, locale);
  if (byTitle) return traceTitle(turn, message, byTitle);
  const messages = splitQuestions(message);
  return messages.length > 1 ? answerEach(messages, question, turn) : answerOne(question, turn, room);
}

/** The visitor chose this article from candidates: its part on what they had asked, or else its first part. */
export function findAnswerIn(slug: string, asked: string, question: Question, turn: TurnControl): Decision {
  const article = question.library.index.articles.get(slug);
  if (!article) return { kind: "stop", nearest: [] };
  const alone = { ...question, message: asked, history: [] };
  const ranked = rankCandidates(alone, { ...resolveQuestion(alone), named: [slug] });
  const best = ranked.find(({ match }) => match.passage.article === article);
  const isOnPoint = best && best.features.inSentence >= 0.5 && best.features.inTitle < 0.75;
  const decision = isOnPoint ? answerFrom([best], question.locale) : answerWithPart(article, 0, question.locale);
  return traceTitle(turn, asked, decision ?? { kind: "stop", nearest: [] });
}

function answerOne(question: Question, turn: TurnControl, room: number): Decision {
  const resolved = resolveQuestion(question);
  const judgement = judge(question, resolved);
  traceReading(turn, question.message, resolved, judgement);
  const candidates = candidatesForVague(question, resolved, judgement);
  if (candidates.length > 0) return { kind: "clarify", candidates };
  if (judgement.confidence < NEEDED_CONFIDENCE) return { kind: "stop", nearest: nearestTitles(judgement) };
  return answerFrom(judgement.candidates, question.locale, room);
}

/** Each question is read as if it followed the one before, so that its "it" is understood. */
function answerEach(messages: string[], question: Question, turn: TurnControl): Decision {
  const history: HistoryEntry[] = [...question.history];
  const decisions = messages.map((message) => {
    const decision = answerOne({ ...question, message, history }, turn, SHARED_ROOM / messages.length);
    history.push({ role: "visitor", text: message });
    if (decision.kind === "answer") history.push({ role: "assistant", ...decision });
    return decision;
  });
  let joined: Answer | undefined;
  let isPartial = false;
  for (const decision of decisions) {
    const next = decision.kind === "answer" ? joinAnswers(joined, decision) : undefined;
    isPartial ||= !next;
    joined = next ?? joined;
  }
  if (joined) return isPartial ? { ...joined, rest: { kind: "stop" } } : joined;
  const nearest = new Map(
    decisions
      .flatMap((one): ArticleLink[] => (one.kind === "stop" ? one.nearest : []))
      .map((link) => [link.slug, link]),
  );
  return (
    decisions.find(({ kind }) => kind === "clarify") ?? {
      kind: "stop",
      nearest: [...nearest.values()].slice(0, MOST_ARTICLES),
    }
  );
}

/** Undefined when the two would make more than one answer may hold. */
function joinAnswers(first: Answer | undefined, second: Answer): Answer | undefined {
  if (!first || second.text.includes(first.text)) return second;
  if (first.text.includes(second.text)) return first;
  const text = `${first.text}\n\n${second.text}`;
  const citations = [...first.citations, ...second.citations];
  const fits =
    proseLength(text) <= LONGEST_ANSWER && new Set(citations.flatMap(({ slug }) => slug ?? [])).size <= MOST_ARTICLES;
  return fits ? { kind: "answer", text, citations } : undefined;
}
