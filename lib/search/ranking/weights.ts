import type { Weights } from "../evidence";
import fitted from "./weights.json";

/**
 * `rank` orders the passages. `answer` gives the log-odds that the first of them answers, and `subject` that the
 * message is about the site at all. docs/evaluation.md says how to refit them.
 */
export const WEIGHTS: Record<"words" | "meaning", Record<"rank" | "answer" | "subject", Weights>> = fitted;
