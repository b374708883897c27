import type { Decision, TurnControl } from "../reader";
import type { Resolved } from "@/lib/search/resolve-message";
import { completed } from "../understand-question";
import { strongest } from "./weigh-words";
import { type Judgement, NEEDED_CONFIDENCE } from "./judge";
import type { Candidate } from "./rank-candidates";

const ARTICLES_TRACED = 5;

export function traceReading(
  turn: TurnControl,
  message: string,
  resolved: Resolved,
  { candidates, near, confidence }: Judgement,
): void {
  const { words, followUp } = resolved;
  const sought = words.filter(({ role, wordClass }) => role !== "context" && wordClass !== "filler");
  turn.trace({ type: "understood", question: followUp ? completed(message, words) : message, followUp });
  turn.trace({ type: "search", query: sought.map(({ text }) => text).join(" "), found: namesOf(near) });
  const best = candidates[0];
  const found = best
    ? strongest([best.match.title, best.match.outerHeadings, best.match.heading, ...best.match.sentences])
    : [];
  if (best) {
    const read = candidates.slice(0, ARTICLES_TRACED);
    turn.trace({
      type: "read",
      articles: namesOf(read),
      sentences: read.reduce((sum, { match }) => sum + match.sentences.length, 0),
    });
  }
  const missing = sought.filter((word) => (found[words.indexOf(word)] ?? 0) <= 0.5).map(({ text }) => text);
  turn.trace({ type: "match", score: Math.round(confidence * 100) / 100, needed: NEEDED_CONFIDENCE, missing });
}

export function traceTitle(turn: TurnControl, message: string, decision: Decision): Decision {
  const citations = decision.kind === "answer" ? decision.citations : [];
  const articles = citations.slice(0, 1).map(({ slug, title }) => ({ slug, title }));
  turn.trace({ type: "understood", question: message, followUp: false });
  turn.trace({ type: "search", query: message, found: articles });
  turn.trace({ type: "read", articles, sentences: citations.length });
  turn.trace({ type: "match", score: 1, needed: NEEDED_CONFIDENCE, missing: [] });
  return decision;
}

function namesOf(candidates: Candidate[]): { slug: string | null; title: string }[] {
  const cards = new Map(candidates.map(({ match, isFact }) => [match.passage.article.card, isFact]));
  return [...cards]
    .slice(0, ARTICLES_TRACED)
    .map(([{ slug, title }, isFact]) => ({ slug: isFact ? null : slug, title }));
}
