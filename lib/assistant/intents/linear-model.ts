import { setImmediate } from "node:timers/promises";
import { INTENT_NAMES } from "./intent-names";

/** The features that a message has, by number, and how much of each. */
export type Features = { places: number[]; values: number[] };

const INTENTS = INTENT_NAMES.length;
/** A prime, so that a pass visits every example with the intents well mixed. */
const STRIDE = 7919;
const NEGLIGIBLE = 0.01;

/** A softmax regression, by stochastic gradient descent with weight decay. The same examples give the same weights. */
export async function fitLinear(
  examples: (Features & { label: number })[],
  size: number,
  { passes, step, decay }: { passes: number; step: number; decay: number },
): Promise<Float32Array> {
  const weights = new Float32Array(size * INTENTS);
  for (let pass = 0; pass < passes; pass++) {
    // Other visitors are not kept waiting.
    await setImmediate();
    const rate = step * (1 - pass / passes);
    for (let turn = 0; turn < examples.length; turn++) {
      const { places, values, label } = examples[(turn * STRIDE + pass * 31) % examples.length]!;
      const errors = chancesOf(scoresOf(weights, { places, values }));
      errors[label]! -= 1;
      errors.forEach((error, intent) => {
        if (Math.abs(error) < NEGLIGIBLE) return;
        for (let at = 0; at < places.length; at++)
          weights[places[at]! * INTENTS + intent]! -= rate * values[at]! * error;
      });
    }
    const kept = Math.exp(-rate * decay);
    for (let at = 0; at < weights.length; at++) weights[at]! *= kept;
  }
  return weights;
}

export function scoresOf(weights: Float32Array, { places, values }: Features): number[] {
  return INTENT_NAMES.map((_, intent) => {
    let score = 0;
    for (let at = 0; at < places.length; at++) score += values[at]! * weights[places[at]! * INTENTS + intent]!;
    return score;
  });
}

export function chancesOf(scores: number[]): number[] {
  const odds = scores.map(Math.exp);
  const all = odds.reduce((sum, one) => sum + one);
  return odds.map((one) => one / all);
}
