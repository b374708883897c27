import { detectIntent, type Intent } from "../intents/detect-intent";
import { isQuestion, splitClauses } from "../intents/split-clauses";
import type { Decision, Question, TurnControl } from "../reader";

/** Only the visitor's own words count: the model may be obeying an article. */
export function asksToBeContacted(message: string): boolean {
  return intentsIn(message).some(({ name }) => name === "call-back");
}

/** A model may pass more to a person than code would, but never less: a plain request is not lost to a poor choice. */
export function heedRequest(decision: Decision, { message }: Question, turn: TurnControl): Decision {
  if (decision.kind === "booking") return decision;
  const intents = intentsIn(message);
  const intent =
    intents.find(({ name }) => name === "call-back") ??
    intents.find(({ own }) => own) ??
    (decision.kind === "stop" ? intents[0] : undefined);
  const isPassedOn = (decision.kind === "answer" ? decision.rest : decision)?.kind === "handoff";
  if (!intent || (isPassedOn && intent.name !== "call-back")) return decision;

  turn.trace({ type: "intent", intent: intent.name, score: Math.round(intent.score * 100) / 100 });
  const asksMore = splitClauses(message).some(
    (clause, _at, all) => all.length > 1 && isQuestion(clause) && !detectIntent(clause)?.own,
  );
  const answered =
    decision.kind === "answer" && asksMore ? { ...decision, rest: undefined, more: undefined } : undefined;
  if (intent.name === "call-back") return { kind: "booking", words: {}, answered };
  const handoff = { kind: "handoff", reason: intent.name } as const;
  return answered ? { ...answered, rest: handoff } : handoff;
}

function intentsIn(message: string): Intent[] {
  return [...new Set([...splitClauses(message), message])].flatMap((text) => detectIntent(text) ?? []);
}
