import type { Decision, Question, TurnControl } from "../reader";
import { findAnswer } from "./find-answer";

export function readBuiltIn(question: Question, turn: TurnControl): Decision {
  return findAnswer(question, turn);
}
