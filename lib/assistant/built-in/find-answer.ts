import type { Findings } from "@/lib/search/library";
import { find } from "../find";
import { answerByTitle, answerWithPart } from "../quoting/article-parts";
import { cardsFor } from "../quoting/cards";
import { LONGEST_ANSWER, proseLength } from "../quoting/quote";
import type { Answer, Decision, HistoryEntry, Question, TurnControl } from "../reader";
import { toLink } from "../to-link";
import { answerFrom } from "./answer-from";
import { splitQuestions } from "./split-questions";

/** Leaves room for the line that says which part of the message was not answered. */
export const SHARED_ROOM = 400;
/** Set so that four answers in five hold what was asked, on sites that the weights have not seen. */
const NEEDED_CONFIDENCE = { meaning: 0.54, words: 0.7 };
const MOST_ARTICLES = 3;

/** Answers in the site's own sentences, offers candidates, or stops. `findings` are those of the whole message. */
export async function findAnswer(
  question: Question,
  findings: Findings,
  turn: TurnControl,
  room = LONGEST_ANSWER,
): Promise<Decision> {
  const { message, library, locale } = question;
  const byTitle = answerByTitle(library, message, locale);
  if (byTitle) return traced(byTitle, turn);
  const messages = splitQuestions(message);
  const each = messages.length > 1 && (await answerEach(messages, question, turn));
  return each || answerOne(question, findings, turn, room);
}

/** The visitor chose this article: its passage on what they had asked, or else its first part. */
export async function findAnswerIn(
  slug: string,
  asked: string,
  question: Question,
  turn: TurnControl,
): Promise<Decision> {
  const { found } = await find({ ...question, message: asked, history: [] }, turn);
  const article = question.library.read(slug);
  const best = found.find(({ passage }) => passage.article === article);
  const answer = best ? answerFrom([best], question.locale) : article && answerWithPart(article, 0, question.locale);
  return answer ? traced(answer, turn) : { kind: "stop", nearest: [] };
}

export function isConfident({ confidence, by, meanings }: Findings): boolean {
  return meanings.length === 0 && confidence >= NEEDED_CONFIDENCE[by];
}

function answerOne({ locale }: Question, findings: Findings, turn: TurnControl, room: number): Decision {
  const { found, confidence, meanings, missing, by } = findings;
  const needed = NEEDED_CONFIDENCE[by];
  turn.trace({ type: "match", score: Math.round(confidence * 100) / 100, needed, missing });
  if (meanings.length > 0) return { kind: "clarify", candidates: meanings.map(toLink) };
  if (!found[0] || !isConfident(findings)) return { kind: "stop", nearest: cardsFor(findings) };
  return traced(answerFrom(found, locale, room), turn);
}

export function traced(answer: Answer, turn: TurnControl): Answer {
  const articles = answer.citations.slice(0, 1).map(({ slug, title }) => ({ slug, title }));
  turn.trace({ type: "read", articles, sentences: answer.citations.length });
  return answer;
}

/** Each question is read as if it followed the one before, so that its "it" is understood. */
async function answerEach(messages: string[], question: Question, turn: TurnControl): Promise<Answer | undefined> {
  const history: HistoryEntry[] = [...question.history];
  const decisions: Decision[] = [];
  for (const message of messages) {
    const part = { ...question, message, history };
    const decision = answerOne(part, await find(part, turn), turn, SHARED_ROOM / messages.length);
    decisions.push(decision);
    history.push({ role: "visitor", text: message });
    if (decision.kind === "answer") history.push({ role: "assistant", ...decision });
  }
  let joined: Answer | undefined;
  let isPartial = false;
  for (const decision of decisions) {
    const next = decision.kind === "answer" ? joinAnswers(joined, decision) : undefined;
    isPartial ||= !next;
    joined = next ?? joined;
  }
  return joined && isPartial ? { ...joined, rest: { kind: "stop" } } : joined;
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
