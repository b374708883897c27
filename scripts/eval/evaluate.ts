import { compareReaders } from "./compare-readers";
import { reportModelUse } from "./model-use";
import { Outcomes } from "./outcomes";
import { reportScores } from "./report-scores";
import { type ReaderUnderTest, runSuite } from "./run-suite";
import { sampleCases } from "./sample-cases";
import type { Graded } from "./score";
import type { Suite } from "./suite";

type Options = { sample?: number; seed: number; resume?: string; model?: Record<string, string> };

const BUILT_IN: ReaderUnderTest = { name: "built-in" };

/** The report. With a model, the built-in reader takes the same cases for comparison. */
export async function evaluate(allSuites: Suite[], { sample, seed, resume, model }: Options): Promise<string> {
  const suites = sample === undefined ? allSuites : sampleCases(allSuites, sample, seed);
  const outcomes = new Outcomes(resume);
  const readers = model ? [{ name: `model ${model.MODEL_NAME}`, variables: model }, BUILT_IN] : [BUILT_IN];
  const reports: string[] = [];
  const results: Graded[][] = [];
  for (const reader of readers) {
    const graded: Graded[] = [];
    results.push(graded);
    for (const suite of suites) {
      await runSuite(suite, reader, outcomes);
      for (const testCase of suite.cases) {
        const turns = outcomes.get({ reader: reader.name, suite: suite.name, id: testCase.id })?.turns ?? [];
        graded.push({ suite, testCase, turns });
      }
    }
    reports.push(`Reader: ${reader.name}, ${graded.length} cases`, reportScores(graded));
    if (reader.variables) reports.push(reportModelUse(graded));
  }
  const [byModel, byBuiltIn] = results;
  if (byModel && byBuiltIn) reports.push(compareReaders(byModel, byBuiltIn));
  return reports.join("\n\n");
}
