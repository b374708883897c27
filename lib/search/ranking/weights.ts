import fitted from "./weights.json";

export type Weights = Record<string, number>;

/** `rank` orders the passages; `answer` gives the log-odds that the first of them answers. See docs/evaluation.md. */
export const WEIGHTS: { rank: Weights; answer: Weights } = fitted;

export function weigh(evidence: Record<string, number>, weights: Weights): number {
  let sum = 0;
  for (const name in weights) sum += weights[name]! * (evidence[name] ?? 0);
  return sum;
}

export type Ranked<Item> = Item & { rank: number };

/** Best first. */
export function inOrderOf<Item extends { evidence: Record<string, number> }>(
  items: Item[],
  weights: Weights,
): Ranked<Item>[] {
  return items
    .map((item) => Object.assign(item, { rank: weigh(item.evidence, weights) }))
    .sort((one, other) => other.rank - one.rank);
}
