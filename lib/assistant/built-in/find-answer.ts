import type { Decision, Question, TurnControl } from "../reader";

export function findAnswer(_question: Question, _turn: TurnControl): Decision {
  return { kind: "stop", nearest: [] };
}
