import { INTENT_NAMES } from "./intent-names";
import { KEY_LENGTH, wordFeatures } from "./word-features";
import fitted from "./word-weights.json";

/** `terms` lists under each weight the keys of the terms that have it, run together. */
export type WordWeights = { bias: number; terms: Record<string, string> };

/** A score for each intent. */
export const scoreByWords = wordScorer(INTENT_NAMES.map((name) => fitted[name]));

export function wordScorer(all: WordWeights[]): (text: string) => number[] {
  const models = all.map(({ bias, terms }) => {
    const weights = new Map<string, number>();
    for (const [weight, keys] of Object.entries(terms))
      for (let at = 0; at < keys.length; at += KEY_LENGTH) weights.set(keys.slice(at, at + KEY_LENGTH), Number(weight));
    return { bias, weights };
  });
  return (text) => {
    const features = wordFeatures(text);
    return models.map(({ bias, weights }) =>
      features.reduce((sum, { key, value }) => sum + value * (weights.get(key) ?? 0), bias),
    );
  };
}
