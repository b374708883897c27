import type { WordWeights } from "@/lib/assistant/intents/by-words";
import { wordFeatures } from "@/lib/assistant/intents/word-features";
import type { Example } from "./examples";
import { fitLinear } from "./fit-linear";

const FITTING = { passes: 16, step: 2, decay: 0.03 };
/** Each takes three bytes of the file. */
const WEIGHTS_KEPT = 5000;
const BIAS = 0.3;
/** Weights are rounded to the powers of this. */
const GRADE = 1.5;
const LEAST_WEIGHT = 0.3;

/** Fits every weight, and then again only those that mattered most, so that they make up for the rest. */
export function fitWords(
  names: readonly string[],
  examples: Example[],
  weightsKept = WEIGHTS_KEPT,
): Record<string, WordWeights> {
  const features = examples.map(({ text }) => wordFeatures(text));
  const uses = new Map<string, number[]>();
  for (const { key, value } of features.flat()) uses.set(key, [...(uses.get(key) ?? []), value]);
  const terms = [...uses].map(([key, values]) => ({
    key,
    mass: values.reduce((sum, value) => sum + value),
    rarity: Math.log(examples.length / (values.length + 1)) / Math.log(examples.length / 10),
  }));
  const placeOf = new Map(terms.map(({ key }, place) => [key, place]));
  const rows = examples.map(({ label }, row) => ({
    label,
    places: [...features[row]!.map(({ key }) => placeOf.get(key)!), terms.length],
    values: [...features[row]!.map(({ key, value }) => value * terms[placeOf.get(key)!]!.rarity), BIAS],
  }));
  const worth = fitLinear(rows, terms.length + 1, FITTING).map((weights) =>
    terms.map(({ mass }, place) => Math.abs(weights[place]!) * Math.sqrt(mass)),
  );
  const least = worth.flat().sort((one, other) => other - one)[weightsKept]!;
  const isKept = (intent: number, place: number): boolean => place === terms.length || worth[intent]![place]! > least;

  return Object.fromEntries(
    fitLinear(rows, terms.length + 1, FITTING, isKept).map((weights, intent) => {
      const byWeight: WordWeights["terms"] = {};
      terms.forEach(({ key, rarity }, place) => {
        const weight = weights[place]! * rarity;
        if (Math.abs(weight) >= LEAST_WEIGHT) byWeight[rounded(weight)] = (byWeight[rounded(weight)] ?? "") + key;
      });
      return [names[intent], { bias: Number((BIAS * weights[terms.length]!).toFixed(2)), terms: byWeight }];
    }),
  );
}

function rounded(weight: number): string {
  return (Math.sign(weight) * GRADE ** Math.round(Math.log(Math.abs(weight)) / Math.log(GRADE))).toFixed(1);
}
