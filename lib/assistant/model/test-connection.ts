import "server-only";
import { z } from "zod";
import type { ConnectionTest, ModelInput } from "@/lib/contracts/model";
import { getSettings } from "@/lib/settings/get-settings";
import { configuredModel } from "./configured-model";
import { clearProblem } from "./last-problem";
import { keyFor } from "./model-key";
import { callProvider } from "./provider/call-provider";
import { defineTool } from "./provider/define-tool";
import type { ModelRequest } from "./provider/request";

const PROBE: ModelRequest = {
  instructions: "This is a connection test.",
  prompt: "Say that you are ready.",
  tools: [defineTool("ready", "Say that you are ready.", { ready: z.boolean() }, '"ready":true')],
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
  return { ok: true, ms: Math.round(performance.now() - startedAt), dialect: called.style.dialect };
}
