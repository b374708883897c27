export type Evidence = Record<string, number>;
export type Weights = Record<string, number>;
export type Ranked<Item> = Item & { rank: number };

export function weigh(evidence: Evidence, weights: Weights): number {
  let sum = 0;
  for (const name in weights) sum += weights[name]! * (evidence[name] ?? 0);
  return sum;
}

export function likelihood(evidence: Evidence, weights: Weights): number {
  return 1 / (1 + Math.exp(-weigh(evidence, weights)));
}

/** Best first. */
export function inOrderOf<Item extends { evidence: Evidence }>(items: Item[], weights: Weights): Ranked<Item>[] {
  return items
    .map((item) => Object.assign(item, { rank: weigh(item.evidence, weights) }))
    .sort((one, other) => other.rank - one.rank);
}
