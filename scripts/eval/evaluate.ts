import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { compareReaders } from "./compare-readers";
import { type Floor, missedFloors } from "./floors";
import { reportModelUse } from "./model-use";
import { Outcomes } from "./outcomes";
import { reportFigures, reportWrong } from "./report-figures";
import { reportScores } from "./report-scores";
import { type ReaderUnderTest, runSuite } from "./run-suite";
import type { Graded } from "./score";
import { BY_MEANING } from "./scratch-instance";
import { serveStoredReplies } from "./stored-replies";
import type { Suite } from "./suite";

export type Options = {
  floors: Floor[];
  resume?: string;
  replies?: string;
  data?: string;
  wrong?: boolean;
  model?: Record<string, string>;
};

/** `missed` has a line for each floor that does not hold. */
export type Evaluation = { report: string; missed: string[] };

type Run = Evaluation & { graded: Graded[]; lacking: string[] };

const SEARCH = BY_MEANING ? "by meaning" : "by words";

/** With a live model, the built-in reader takes the same cases for comparison. */
export async function evaluate(suites: Suite[], options: Options): Promise<Evaluation> {
  const { model, replies, resume } = options;
  if (replies) return replay(suites, replies, options);
  const outcomes = new Outcomes(resume);
  const builtIn = (): Promise<Run> => run(suites, { name: `built-in, ${SEARCH}` }, outcomes, options);
  if (!model) return builtIn();
  const byModel = await run(
    suites,
    { name: `model ${model.MODEL_NAME}, ${SEARCH}`, variables: model },
    outcomes,
    options,
  );
  const byBuiltIn = await builtIn();
  const reports = [byModel.report, byBuiltIn.report, compareReaders(byModel.graded, byBuiltIn.graded)];
  return { report: reports.join("\n\n"), missed: byModel.missed };
}

async function replay(suites: Suite[], folder: string, options: Options): Promise<Evaluation> {
  mkdirSync(folder, { recursive: true });
  const outcomes = new Outcomes(options.resume ?? path.join(folder, "outcomes.jsonl"));
  const stored = await serveStoredReplies(folder);
  const reader = { name: `stored replies, ${SEARCH}`, variables: stored.variables, stored };
  const { report, missed, graded, lacking } = await run(suites, reader, outcomes, options).finally(stored.close);
  const list = path.join(folder, "waiting.txt");
  writeFileSync(
    list,
    lacking.toSorted().reduce((lines, file) => `${lines}${file}\n`, ""),
  );
  if (lacking.length === 0) return { report, missed };
  const cases = suites.flatMap((suite) => suite.cases).length - graded.length;
  const waiting = `Waiting, and not scored: ${cases} cases. Answer the ${lacking.length} requests in ${list}, and run this again.`;
  return { report: `${report}\n\n${waiting}`, missed: options.floors.length > 0 ? [...missed, waiting] : [] };
}

async function run(suites: Suite[], reader: ReaderUnderTest, outcomes: Outcomes, options: Options): Promise<Run> {
  const lacking: string[] = [];
  for (const suite of suites) lacking.push(...(await runSuite(suite, reader, outcomes, options.data)));
  const graded = suites.flatMap((suite) =>
    suite.cases.flatMap((testCase) => {
      const outcome = outcomes.get({ reader: reader.name, suite: suite.name, id: testCase.id });
      return outcome ? { suite, testCase, turns: outcome.turns } : [];
    }),
  );
  const reports = [
    options.wrong && reportWrong(graded),
    `Reader: ${reader.name}, ${graded.length} cases`,
    reportFigures(graded),
    reportScores(graded),
    reader.variables && reportModelUse(graded),
  ];
  return {
    report: reports.filter(Boolean).join("\n\n"),
    missed: missedFloors(options.floors, graded),
    graded,
    lacking,
  };
}
