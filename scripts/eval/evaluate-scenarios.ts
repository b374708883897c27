import type { Call, Instance } from "../instance/start-instance";
import { reportScenarios, runScenarios } from "../scenarios/run-scenarios";
import { SCENARIO_SETS } from "../scenarios/scenario-sets";
import { untilSearchable } from "../instance/until-searchable";
import { progressLine } from "./progress-line";
import { withScratchInstance } from "./scratch-instance";

export function evaluateScenarios(model: Record<string, string> | undefined): Promise<string> {
  const progress = progressLine(model?.MODEL_NAME ?? "built-in");
  const total = SCENARIO_SETS.flatMap(({ scenarios }) => scenarios).length;
  let done = 0;
  return withScratchInstance(model, async (instance) =>
    reportScenarios(await runScenarios(patient(instance), () => progress("scenarios", ++done, total))),
  );
}

/** Scenarios change their site as they go, so each message waits until the articles are embedded. */
function patient(instance: Instance): Call {
  return async (method, route, options) => {
    if (route === "/api/chat") await untilSearchable(instance);
    return instance.call(method, route, options);
  };
}
