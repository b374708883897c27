import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { type MeaningWeights, weighMeaning } from "@/lib/assistant/intents/by-meaning";
import { wordScorer, type WordWeights } from "@/lib/assistant/intents/by-words";
import { table } from "@/scripts/eval/score";
import { encodersFor } from "@/scripts/eval/teaching/encoders-for";
import { EMERGENCY_EXAMPLES, EMERGENCY_NAMES } from "./emergency-examples";
import { type Example, EXAMPLES } from "./examples";
import { fingerprintOf } from "./fingerprint";
import { fitMeaning } from "./fit-meaning";
import { fitWords } from "./fit-words";

/** Half of them are those of "safe", which mirror the others and are not kept. */
const WORD_WEIGHTS = 12_000;
const FOLDS = 4;
const LINES = [-1, -0.75, -0.5, -0.25, 0, 0.25];

const { values } = parseArgs({ options: { cache: { type: "string" } } });
const texts = [...new Set(EMERGENCY_EXAMPLES.map(({ text }) => text))];
const embedded = await (await encodersFor(values.cache)).embed(texts);
const vectors = new Map(texts.map((text, at) => [text, embedded[at]!]));

const fitted = { fingerprint: fingerprintOf(EMERGENCY_EXAMPLES), ...fit(EMERGENCY_EXAMPLES) };
writeFileSync("lib/assistant/emergencies/weights.json", `${JSON.stringify(fitted, null, 2)}\n`);
console.log(crossValidated());

function fit(examples: Example[]): { words: WordWeights; meaning: MeaningWeights } {
  const theirs = examples.map(({ text }) => vectors.get(text)!);
  return {
    words: fitWords(EMERGENCY_NAMES, examples, WORD_WEIGHTS).danger!,
    meaning: fitMeaning(EMERGENCY_NAMES, examples, theirs).danger!,
  };
}

/** The share of each kind of example that scores over each line, under weights that have not seen it. */
function crossValidated(): string {
  const ordinary = new Set(EXAMPLES.map(({ text }) => text));
  const dangerous = new Set(EMERGENCY_EXAMPLES.flatMap(({ text, label }) => (label === 0 ? text : [])));
  const scored = Array.from({ length: FOLDS }, (_, fold) => {
    const unseen = new Set(texts.filter((_, at) => at % FOLDS === fold));
    const { words, meaning } = fit(EMERGENCY_EXAMPLES.filter(({ text }) => !unseen.has(text)));
    const byWords = wordScorer([words]);
    return [...unseen].map((text) => {
      const kind = dangerous.has(text) ? "danger" : ordinary.has(text) ? "ordinary" : "lookalike";
      const score = byWords(text)[0]!;
      return { kind, words: score, meaning: (score + weighMeaning(vectors.get(text)!, meaning)) / 2 };
    });
  }).flat();
  const rows = (["meaning", "words"] as const).flatMap((by) =>
    ["danger", "lookalike", "ordinary"].map((kind) => {
      const scores = scored.filter((one) => one.kind === kind).map((one) => one[by]);
      return [
        `${kind}, by ${by}`,
        ...LINES.map((line) => (scores.filter((one) => one >= line).length / scores.length).toFixed(3)),
      ];
    }),
  );
  return table([["line", ...LINES.map(String)], ...rows]);
}
