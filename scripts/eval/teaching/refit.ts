import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { LESSON_KINDS, type LessonKind } from "@/lib/contracts/teaching";
import { likelihood, type Weights } from "@/lib/search/evidence";
import { rerankLessons } from "@/lib/teaching/matching/rerank-lessons";
import { figure, rate, table } from "../score";
import { readSuites } from "../suite";
import { fitWeights } from "../tuning/regression";
import { encodersFor } from "./encoders-for";
import { type Trial, trialsOn } from "./trials";

const PENALTY = 0.0002;
/** A near neighbour that is answered looks right, and so does more harm than any other mistake. */
const NEIGHBOUR_WEIGHT = 2;
const CHANCES = [0.25, 0.35, 0.5, 0.6, 0.7];

/** 1 or -1 holds a weight to that sign. */
const COMMON = {
  inLesson: 1,
  inMessage: 1,
  inRival: -1,
  otherAspect: -1,
  near: 1,
  nearRivals: -1,
  reranked: 1,
  bias: 0,
};
const SAME_QUESTION = {
  ...COMMON,
  added: -1,
  addedThing: -1,
  dropped: -1,
  frame: 0,
  swappedInFrame: -1,
  nothingChanged: 1,
  sameAspect: 1,
  aspectDropped: -1,
  veryNear: 1,
};
const SIGNS: Record<LessonKind, Record<string, number>> = {
  topic: { ...COMMON, nearAll: 1 },
  block: SAME_QUESTION,
  answer: {
    ...SAME_QUESTION,
    nearAnswer: 1,
    nearPassage: 1,
    wordingNearPassage: -1,
    nearRival: -1,
    nearerRival: -1,
    written: 0,
    foundByWords: 1,
  },
};

const { values } = parseArgs({ options: { cache: { type: "string" } } });
const models = await encodersFor(values.cache);
const fitted: Record<string, Record<string, Weights>> = { words: {}, meaning: {}, reranked: {} };
const report = [["share that is matched, from a chance of", ...CHANCES.map(String)]];

for (const by of ["meaning", "words"] as const) {
  const all: Trial[] = [];
  for (const suite of readSuites("scripts/eval/visitor-sites"))
    all.push(...(await trialsOn(suite, by === "meaning" ? models : undefined)));
  for (const kind of LESSON_KINDS) {
    const trials = all.filter((trial) => trial.kind === kind);
    const rough = fit(by, kind, trials);
    if (by === "words" || kind === "block") continue;
    for (const trial of trials) trial.options = await rerankLessons(trial.options, trial.query, rough, models);
    fit("reranked", kind, trials);
  }
}
writeFileSync("lib/teaching/matching/weights.json", `${JSON.stringify(fitted, null, 2)}\n`);
console.log(table(report));

function fit(stage: string, kind: LessonKind, trials: Trial[]): Weights {
  const examples = trials.flatMap(({ options, role }) =>
    options.map(({ evidence, isRight }) => ({
      options: [evidence, {}],
      right: [isRight, !isRight],
      weight: role === "neighbour" ? NEIGHBOUR_WEIGHT : 1,
    })),
  );
  const weights = (fitted[stage]![kind] = fitWeights(examples, SIGNS[kind], PENALTY));
  for (const role of new Set(trials.map((trial) => trial.role))) {
    const firsts = trials
      .filter((trial) => trial.role === role)
      .map(({ options }) =>
        options.map(({ evidence, isRight }) => ({ isRight, chance: likelihood(evidence, weights) })),
      )
      .map((options) => options.sort((one, other) => other.chance - one.chance)[0]);
    const matched = (needed: number): number =>
      rate(firsts, (first) => first !== undefined && first.chance >= needed && first.isRight === (role === "wording"));
    report.push([
      `${stage}, ${kind}: ${role === "wording" ? "wordings, rightly" : `${role}s, wrongly`}`,
      ...CHANCES.map((one) => figure(matched(one))),
    ]);
  }
  return weights;
}
