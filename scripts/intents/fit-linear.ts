import { chancesOf } from "@/lib/assistant/intents/chances-of";

/** The features that a message has, by number, and how much of each. */
type Row = { places: number[]; values: number[]; label: number };
export type Fitting = { passes: number; step: number; decay: number };

/** A prime, so that a pass visits every example with the intents well mixed. */
const STRIDE = 7919;

/**
 * A softmax regression, by stochastic gradient descent with weight decay: for each intent, a weight for each feature.
 * Those that `isFree` refuses stay zero. The same rows give the same weights.
 */
export function fitLinear(
  rows: Row[],
  size: number,
  { passes, step, decay }: Fitting,
  isFree: (intent: number, place: number) => boolean = () => true,
): Float64Array[] {
  let model = [...new Set(rows.map(({ label }) => label))].map(() => new Float64Array(size));
  for (let pass = 0; pass < passes; pass++) {
    const rate = step * (1 - pass / passes);
    for (let turn = 0; turn < rows.length; turn++) {
      const { places, values, label } = rows[(turn * STRIDE + pass * 31) % rows.length]!;
      const scores = model.map((weights) => places.reduce((sum, place, at) => sum + weights[place]! * values[at]!, 0));
      chancesOf(scores).forEach((chance, intent) => {
        const change = rate * (Number(intent === label) - chance);
        const weights = model[intent]!;
        for (let at = 0; at < places.length; at++)
          if (isFree(intent, places[at]!)) weights[places[at]!]! += change * values[at]!;
      });
    }
    const kept = Math.exp(-rate * decay);
    model = model.map((weights) => weights.map((weight) => weight * kept));
  }
  return model;
}
