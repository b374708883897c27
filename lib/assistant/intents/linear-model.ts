import { INTENT_NAMES } from "./intent-names";

/** The features that a message has, by number, and how much of each. */
export type Features = { places: number[]; values: number[] };

const INTENTS = INTENT_NAMES.length;
/** A prime, so that a pass visits every example with the intents well mixed. */
const STRIDE = 7919;

/** A softmax regression, by stochastic gradient descent with weight decay. The same examples give the same weights. */
export function fitLinear(
  examples: (Features & { label: number })[],
  size: number,
  { passes, step, decay }: { passes: number; step: number; decay: number },
): Float32Array {
  const weights = new Float32Array(size * INTENTS);
  for (let pass = 0; pass < passes; pass++) {
    const rate = step * (1 - pass / passes);
    for (let turn = 0; turn < examples.length; turn++) {
      const example = examples[(turn * STRIDE + pass * 31) % examples.length]!;
      const errors = chancesOf(scoresOf(weights, example));
      errors[example.label]! -= 1;
      example.places.forEach((place, at) => {
        for (let intent = 0; intent < INTENTS; intent++)
          weights[place * INTENTS + intent]! -= rate * example.values[at]! * errors[intent]!;
      });
    }
    const kept = Math.exp(-rate * decay);
    for (let at = 0; at < weights.length; at++) weights[at]! *= kept;
  }
  return weights;
}

export function scoresOf(weights: Float32Array, { places, values }: Features): number[] {
  return INTENT_NAMES.map((_, intent) =>
    places.reduce((sum, place, at) => sum + values[at]! * weights[place * INTENTS + intent]!, 0),
  );
}

export function chancesOf(scores: number[]): number[] {
  const odds = scores.map(Math.exp);
  const all = odds.reduce((sum, one) => sum + one);
  return odds.map((one) => one / all);
}
