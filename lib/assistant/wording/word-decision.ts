import "server-only";
import type { ArticleLink, ReplyContent } from "@/lib/contracts/chat";
import type { Outcome } from "@/lib/conversations/record-reply";
import { startBooking } from "../booking/start-booking";
import { LONGEST_ANSWER, proseLength } from "../quoting/quote";
import type { Answer, Decision, Question } from "../reader";
import { toLink } from "../to-link";
import type { Turn } from "../turn/run-turn";
import { contactLines, linkList, paragraphs, sayTo, withPendingBooking } from "./phrases";
import { wordHandoff } from "./word-handoff";

/** Only an answer brings its own text. Everything else that the visitor reads comes from the site's templates. */
export async function wordDecision(decision: Decision, turn: Turn): Promise<Outcome> {
  const { question } = turn;
  if (decision.kind === "booking") return wordBooking(decision, turn);
  const handoff = decision.kind === "answer" ? decision.rest : decision;
  turn.trace({
    type: "decision",
    kind: decision.kind,
    reason: handoff?.kind === "handoff" ? handoff.reason : undefined,
  });
  const outcome = await word(decision, turn);
  return { ...outcome, reply: withPendingBooking(outcome.reply, question) };
}

async function wordBooking({ words, answered }: Decision & { kind: "booking" }, turn: Turn): Promise<Outcome> {
  if (!turn.question.settings.bookingEnabled) {
    const handoff = { kind: "handoff", reason: "person" } as const;
    return wordDecision(answered ? { ...answered, rest: handoff } : handoff, turn);
  }
  const { reply, write } = await startBooking(words, turn.question, turn.visitor, turn.timeZone, turn);
  return {
    reply: { ...reply, text: paragraphs(answered?.text, reply.text), citations: answered?.citations ?? [] },
    write,
  };
}

async function word(decision: Exclude<Decision, { kind: "booking" }>, turn: Turn): Promise<Outcome> {
  const { question } = turn;
  switch (decision.kind) {
    case "answer":
      return wordAnswer(decision, turn);
    case "stop":
      return { reply: wordStop(question, "stop", decision.nearest) };
    case "handoff":
      return wordHandoff(decision, turn);
    case "clarify":
      return { reply: wordCandidates(question, decision.candidates) };
    case "list":
      return { reply: wordList(question, "list", decision.articles) };
  }
}

async function wordAnswer({ text, citations, rest, more }: Answer, turn: Turn): Promise<Outcome> {
  const { question } = turn;
  if (!rest) {
    if (!more?.length) return { reply: { kind: "answer", text, citations } };
    // After a full answer, the choices speak for themselves.
    const offered = paragraphs(text, sayTo(question, "more"));
    const fits = proseLength(offered) <= LONGEST_ANSWER;
    return { reply: { kind: "answer", text: fits ? offered : text, citations, choices: more } };
  }
  const { reply, write }: Outcome =
    rest.kind === "handoff"
      ? await wordHandoff(rest, turn, "handoffRest")
      : { reply: wordStop(question, "stopRest", []) };
  return { reply: { ...reply, kind: "answer", also: rest.kind, text: paragraphs(text, reply.text), citations }, write };
}

function wordStop(question: Question, opening: "stop" | "stopRest", nearest: ArticleLink[]): ReplyContent {
  return {
    kind: "stop",
    text: paragraphs(
      sayTo(question, opening),
      nearest.length > 0 && paragraphs(sayTo(question, "nearest"), linkList(nearest)),
      sayTo(question, "offerMessage"),
      ...contactLines(question),
    ),
    citations: [],
    links: nearest.length > 0 ? nearest.map(toLink) : undefined,
    offers: ["message"],
  };
}

function wordCandidates(question: Question, candidates: ArticleLink[]): ReplyContent {
  return {
    ...wordList(question, "clarify", candidates),
    kind: "clarify",
    choices: candidates.map(({ title }) => ({ label: title, message: title })),
  };
}

export function wordList(
  question: Question,
  opening: "list" | "clarify" | "openPage",
  articles: ArticleLink[],
): ReplyContent {
  const text = paragraphs(sayTo(question, opening), linkList(articles));
  return { kind: "answer", text, citations: [], links: articles.map(toLink) };
}
