import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { LESSON_KINDS, type LessonKind } from "@/lib/contracts/teaching";
import { likelihood, type Weights } from "@/lib/search/evidence";
import type { Weighed } from "@/lib/teaching/matching/weigh-lessons";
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
const SAME_SUBJECT = { inLesson: 1, inMessage: 1, inRival: -1, otherAspect: -1, bias: 0 };
const ONE_WORD_APART = { swappedInFrame: -1, nothingChanged: 1, bias: 0 };
const SAME_QUESTION = {
  ...SAME_SUBJECT,
  ...ONE_WORD_APART,
  added: -1,
  addedThing: -1,
  dropped: -1,
  frame: 0,
  sameAspect: 1,
  aspectDropped: -1,
};
/**
 * By meaning, an answer is not weighed by shared words or by the search's models. It is taught where those have failed,
 * and with them fewer of its wordings were served.
 */
const SIGNS: Record<Weighed["by"], Record<LessonKind, Record<string, number>>> = {
  words: { answer: { ...SAME_QUESTION, written: 0, foundByWords: 1 }, block: SAME_QUESTION, topic: SAME_SUBJECT },
  meaning: {
    answer: { ...ONE_WORD_APART, matched: 1, turnedAway: -1 },
    block: { ...ONE_WORD_APART, matched: 1, turnedAway: -1, near: 1 },
    topic: { ...SAME_SUBJECT, matched: 1, matchedAll: 1, near: 1, nearAll: 1, nearRivals: -1 },
  },
};

const { values } = parseArgs({ options: { cache: { type: "string" } } });
const models = await encodersFor(values.cache);
const fitted: Record<string, Record<string, Weights>> = { words: {}, meaning: {} };
const report = [["share that is matched, from a chance of", ...CHANCES.map(String)]];

for (const by of ["meaning", "words"] as const) {
  const all: Trial[] = [];
  for (const suite of readSuites("scripts/eval/visitor-sites"))
    all.push(...(await trialsOn(suite, by === "meaning" ? models : undefined)));
  for (const kind of LESSON_KINDS)
    fit(
      by,
      kind,
      all.filter((trial) => trial.kind === kind),
    );
}
writeFileSync("lib/teaching/matching/weights.json", `${JSON.stringify(fitted, null, 2)}\n`);
console.log(table(report));

function fit(by: Weighed["by"], kind: LessonKind, trials: Trial[]): void {
  const examples = trials.flatMap(({ options, role }) =>
    options.map(({ evidence, isRight }) => ({
      options: [evidence, {}],
      right: [isRight, !isRight],
      weight: role === "neighbour" ? NEIGHBOUR_WEIGHT : 1,
    })),
  );
  const weights = (fitted[by]![kind] = fitWeights(examples, SIGNS[by][kind], PENALTY));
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
      `${by}, ${kind}: ${role === "wording" ? "wordings, rightly" : `${role}s, wrongly`}`,
      ...CHANCES.map((one) => figure(matched(one))),
    ]);
  }
}
