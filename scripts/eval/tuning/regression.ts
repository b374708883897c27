import type { Weights } from "@/lib/search/evidence";

/** A choice among options, some of which are right. */
export type Example = { options: Record<string, number>[]; right: boolean[]; weight: number };

const STEPS = 160;
const NEGLIGIBLE = 1e-7;
const STEP_SIZE = 0.25;

/**
 * Fits a softmax over each example's options, by Adam with an L2 penalty. With an empty second option it is logistic
 * regression. A feature named in `signs` keeps that sign, so that finding a word can never count against a passage.
 */
export function fitWeights(examples: Example[], signs: Record<string, number>, penalty: number): Weights {
  const names = Object.keys(signs);
  const rows = examples.map((example) => ({
    ...example,
    options: example.options.map((features) => Float64Array.from(names, (name) => features[name] ?? 0)),
  }));
  const totalWeight = examples.reduce((sum, { weight }) => sum + weight, 0);
  const [weights, mean, square] = [0, 0, 0].map(() => new Float64Array(names.length)) as [
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  for (let step = 1; step <= STEPS; step++) {
    const gradient = weights.map((weight, at) => (names[at] === "bias" ? 0 : penalty * weight));
    for (const { options, right, weight } of rows) {
      const odds = options.map((values) => Math.exp(dot(values, weights)));
      const all = odds.reduce((sum, one) => sum + one, 0);
      const rightOnes = odds.reduce((sum, one, at) => sum + (right[at] ? one : 0), 0);
      for (let option = 0; option < options.length; option++) {
        const values = options[option]!;
        const excess = ((odds[option]! / all - (right[option] ? odds[option]! / rightOnes : 0)) * weight) / totalWeight;
        if (Math.abs(excess) < NEGLIGIBLE) continue;
        for (let at = 0; at < values.length; at++) gradient[at]! += excess * values[at]!;
      }
    }
    for (const [at, name] of names.entries()) {
      mean[at] = 0.9 * mean[at]! + 0.1 * gradient[at]!;
      square[at] = 0.99 * square[at]! + 0.01 * gradient[at]! ** 2;
      weights[at]! -= (STEP_SIZE * (1 - step / STEPS) * mean[at]) / (Math.sqrt(square[at]) + 1e-9);
      if (weights[at]! * signs[name]! < 0) weights[at] = 0;
    }
  }
  return Object.fromEntries(
    names.map((name, at) => [name, Math.round(weights[at]! * 100) / 100] as const).filter(([, weight]) => weight !== 0),
  );
}

function dot(one: Float64Array, other: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += one[at]! * other[at]!;
  return sum;
}
