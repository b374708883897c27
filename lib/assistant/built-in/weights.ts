import fitted from "./weights.json";

export type Weights = Record<string, number>;

/** `rank` orders the passages; `answer` gives the log-odds that the first of them answers. See docs/evaluation.md. */
export const WEIGHTS: { rank: Weights; answer: Weights } = fitted;

export function weigh(features: Record<string, number>, weights: Weights): number {
  let sum = 0;
  for (const name in weights) sum += weights[name]! * (features[name] ?? 0);
  return sum;
}
