import { reportScenarios, runScenarios } from "../scenarios/run-scenarios";
import { SCENARIO_SETS } from "../scenarios/scenario-sets";
import { progressLine } from "./progress-line";
import { withScratchInstance } from "./scratch-instance";

export function evaluateScenarios(model: Record<string, string> | undefined): Promise<string> {
  const progress = progressLine(model?.MODEL_NAME ?? "built-in");
  const total = SCENARIO_SETS.flatMap(({ scenarios }) => scenarios).length;
  let done = 0;
  return withScratchInstance(model, async ({ call }) =>
    reportScenarios(await runScenarios(call, () => progress("scenarios", ++done, total))),
  );
}
