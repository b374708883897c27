import { clausesOf, detectIntent, type Intent } from "../intents/detect-intent";
import { isPublished, publishes } from "../intents/is-published";
import { isQuestion } from "../intents/split-clauses";
import type { Decision, Question, TurnControl } from "../reader";

/** Only the visitor's own words count: the model may be obeying an article. */
export function asksToBeContacted(message: string): boolean {
  return detectIntent(message)?.name === "call-back";
}

/** A model may pass more to a person than code would, but never less: a plain request is not lost to a poor choice. */
export function heedRequest(decision: Decision, { message, library }: Question, turn: TurnControl): Decision {
  const clauses = clausesOf(message);
  const intent = detectIntent(message, clauses);
  if (!intent || decision.kind === "booking") return decision;
  const isPassedOn = (decision.kind === "answer" ? decision.rest : decision)?.kind === "handoff";
  if (intent.name !== "call-back" && (isPassedOn || !needsPerson(intent, decision, library))) return decision;

  turn.trace({ type: "intent", intent: intent.name, score: Math.round(intent.score * 100) / 100 });
  const asksMore = clauses.length > 1 && clauses.some((clause) => isQuestion(clause.text) && !clause.intent?.own);
  const answered =
    decision.kind === "answer" && asksMore ? { ...decision, rest: undefined, more: undefined } : undefined;
  if (intent.name === "call-back") return { kind: "booking", words: {}, answered };
  const handoff = { kind: "handoff", reason: intent.name } as const;
  return answered ? { ...answered, rest: handoff } : handoff;
}

function needsPerson(intent: Intent, decision: Decision, library: Question["library"]): boolean {
  if (intent.own || decision.kind === "stop") return true;
  // True sentences from a page about something else are no answer to "any discount?".
  return (
    decision.kind === "answer" &&
    !isPublished(intent, decision.citations) &&
    !decision.citations.some(({ slug }) => slug && publishes(intent, library.read(slug)))
  );
}
