import { tellIntent } from "../intents/tell-intent";
import type { Proposal, Question, TurnControl } from "../reader";

const PLAIN = 0.7;

/** The one thing in which code overrules the model: a plain request for a person, or for their call, is never lost. */
export async function keepRequestForPerson(
  proposal: Proposal,
  { message }: Question,
  turn: TurnControl,
): Promise<Proposal> {
  if (proposal.kind === "booking") return proposal;
  const { name, score, questions } = await tellIntent(message);
  if (score < PLAIN || (name !== "person" && name !== "call-back")) return proposal;
  const isAnswer = proposal.kind === "unchecked";
  const isPassedOn = (isAnswer ? proposal.rest : proposal)?.kind === "handoff";
  if (name === "person" && isPassedOn) return proposal;

  turn.trace({ type: "intent", intent: name, score: Math.round(score * 100) / 100 });
  const request =
    name === "person" ? ({ kind: "handoff", reason: name } as const) : ({ kind: "booking", words: {} } as const);
  return isAnswer && (isPassedOn || questions.length > 0) ? { ...proposal, rest: request } : request;
}
