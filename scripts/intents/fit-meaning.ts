import { LEVELS, type MeaningWeights, ZERO } from "@/lib/assistant/intents/by-meaning";
import type { Example } from "./examples";
import { fitLinear } from "./fit-linear";

const FITTING = { passes: 20, step: 1, decay: 0.3 };
const SPREAD = 1.7;
const BIAS = 0.3;

/** `vectors` are the examples' embeddings. */
export function fitMeaning(
  names: readonly string[],
  examples: Example[],
  vectors: Float32Array[],
): Record<string, MeaningWeights> {
  // All embeddings lean one way, so the fit sees only how each differs from their mean.
  const mean = [...vectors[0]!].map((_, at) => vectors.reduce((sum, vector) => sum + vector[at]!, 0) / vectors.length);
  const places = [...mean.keys(), mean.length];
  const rows = examples.map(({ label }, row) => ({
    label,
    places,
    values: [...mean.map((middle, at) => SPREAD * (vectors[row]![at]! - middle)), BIAS],
  }));
  return Object.fromEntries(
    fitLinear(rows, places.length, FITTING).map((fitted, intent) => {
      const exact = mean.map((_, at) => SPREAD * fitted[at]!);
      const unit = Math.ceil((1000 * Math.max(...exact.map(Math.abs))) / LEVELS) / 1000;
      const levels = exact.map((weight) => Math.round(weight / unit));
      const bias = levels.reduce((sum, level, at) => sum - unit * level * mean[at]!, BIAS * fitted[mean.length]!);
      const weights = String.fromCharCode(...levels.map((level) => ZERO + level));
      return [names[intent], { bias: Number(bias.toFixed(2)), unit, weights }];
    }),
  );
}
