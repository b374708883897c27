import { writeFileSync } from "node:fs";
import { LEVELS, ZERO } from "@/lib/assistant/intents/by-meaning";
import { EXAMPLES } from "@/lib/assistant/intents/examples/all-examples";
import { INTENT_NAMES } from "@/lib/assistant/intents/intent-names";
import { fitLinear } from "@/lib/assistant/intents/linear-model";
import { environment } from "@/lib/config/environment";
import { loadEncoders } from "@/lib/search/meaning/encoders";
import { FINGERPRINT } from "./fingerprint";

const FITTING = { passes: 20, step: 1, decay: 0.3 };
const SPREAD = 1.7;
const BIAS = 0.3;

const vectors = await (await loadEncoders(environment().MODELS_DIR)).embed(EXAMPLES.map(({ text }) => text));
// All embeddings lean one way, so the fit sees only how each differs from their mean.
const mean = [...vectors[0]!].map((_, at) => vectors.reduce((sum, vector) => sum + vector[at]!, 0) / vectors.length);
const places = [...mean.keys(), mean.length];
const rows = EXAMPLES.map(({ label }, row) => ({
  label,
  places,
  values: [...mean.map((middle, at) => SPREAD * (vectors[row]![at]! - middle)), BIAS],
}));
const fitted = await fitLinear(rows, places.length, FITTING);

const intents = INTENT_NAMES.map((name, intent) => {
  const weightAt = (place: number): number => fitted[place * INTENT_NAMES.length + intent]!;
  const exact = mean.map((_, at) => SPREAD * weightAt(at));
  const unit = Math.ceil((1000 * Math.max(...exact.map(Math.abs))) / LEVELS) / 1000;
  const levels = exact.map((weight) => Math.round(weight / unit));
  const bias = levels.reduce((sum, level, at) => sum - unit * level * mean[at]!, BIAS * weightAt(mean.length));
  return [
    name,
    { bias: Number(bias.toFixed(2)), unit, weights: String.fromCharCode(...levels.map((level) => ZERO + level)) },
  ];
});
const file = { fingerprint: FINGERPRINT, intents: Object.fromEntries(intents) };
writeFileSync("lib/assistant/intents/meaning-weights.json", `${JSON.stringify(file, null, 2)}\n`);
