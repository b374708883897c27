import "server-only";
import type { Decision, Question, TurnControl } from "../reader";

/** Null when the built-in reader is to answer instead. */
export async function readWithModel(_question: Question, _turn: TurnControl): Promise<Decision | null> {
  return null;
}
