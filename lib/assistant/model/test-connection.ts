import "server-only";
import type { ConnectionTest, ModelInput } from "@/lib/contracts/model";
import { getSettings } from "@/lib/settings/get-settings";
import { configuredModel } from "./configured-model";
import { clearProblem } from "./last-problem";
import { keyFor } from "./model-key";
import { callProvider } from "./provider/call-provider";
import type { ModelRequest } from "./provider/request";

const PROBE: ModelRequest = {
  instructions: "This is a connection test.",
  prompt: "Say that you are ready.",
  tools: [
    {
      name: "ready",
      description: "Say that you are ready.",
      parameters: { ready: { type: "boolean" } },
      required: ["ready"],
      shape: '"ready":true',
    },
  ],
};

/** Makes one small call with what is in the form, saved or not. It is not held to the token budgets. */
export async function testConnection({ apiKey, baseUrl = "", ...chosen }: ModelInput): Promise<ConnectionTest> {
  const settings = await getSettings();
  const model = configuredModel({ model: { ...chosen, baseUrl } });
  const connection = { ...model, apiKey: apiKey ?? (await keyFor(model.baseUrl)) };
  const signal = AbortSignal.timeout(settings.budgets.seconds * 1_000);
  const startedAt = performance.now();
  const called = await callProvider(connection, PROBE, signal);
  if ("fault" in called) return { ok: false, ...called.fault };
  const inUse = configuredModel(settings);
  if (apiKey === undefined && inUse.baseUrl === model.baseUrl && inUse.name === model.name) await clearProblem();
  return { ok: true, ms: Math.round(performance.now() - startedAt), dialect: called.manner.dialect };
}
