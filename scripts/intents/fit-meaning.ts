import { LEVELS, ZERO } from "@/lib/assistant/intents/by-meaning";
import { INTENT_NAMES } from "@/lib/assistant/intents/intent-names";
import type { Example } from "./examples";
import { fitLinear } from "./fit-linear";

const FITTING = { passes: 20, step: 1, decay: 0.3 };
const SPREAD = 1.7;
const BIAS = 0.3;

type Fitted = { bias: number; unit: number; weights: string };

/** `vectors` are the examples' embeddings. */
export function fitMeaning(examples: Example[], vectors: Float32Array[]): Record<string, Fitted> {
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
      return [INTENT_NAMES[intent], { bias: Number(bias.toFixed(2)), unit, weights }];
    }),
  );
}
