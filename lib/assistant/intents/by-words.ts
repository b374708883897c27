import { INTENT_NAMES } from "./intent-names";
import { KEY_LENGTH, wordFeatures } from "./word-features";
import fitted from "./word-weights.json";

/** The file lists under each weight the keys of the terms that have it, run together. */
const MODELS = INTENT_NAMES.map((name) => {
  const { bias, terms } = fitted[name];
  const weights = new Map<string, number>();
  for (const [weight, keys] of Object.entries(terms))
    for (let at = 0; at < keys.length; at += KEY_LENGTH) weights.set(keys.slice(at, at + KEY_LENGTH), Number(weight));
  return { bias, weights };
});

/** A score for each intent. */
export function scoreByWords(text: string): number[] {
  const features = wordFeatures(text);
  return MODELS.map(({ bias, weights }) =>
    features.reduce((sum, { key, value }) => sum + value * (weights.get(key) ?? 0), bias),
  );
}
