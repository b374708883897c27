import { INTENT_NAMES } from "./intent-names";
import fitted from "./meaning-weights.json";

/** A weight is one character, counted from this one: 51 levels are as good as floats here, and a tenth of the size. */
export const ZERO = "A".charCodeAt(0);
export const LEVELS = 25;

export type MeaningWeights = { bias: number; unit: number; weights: string };

/** A score for each intent, from a message's embedding. */
export function scoreByMeaning(vector: Float32Array): number[] {
  return INTENT_NAMES.map((name) => weighMeaning(vector, fitted.intents[name]));
}

export function weighMeaning(vector: Float32Array, { bias, unit, weights }: MeaningWeights): number {
  return bias + unit * vector.reduce((sum, value, at) => sum + value * (weights.charCodeAt(at) - ZERO), 0);
}
