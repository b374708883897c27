import "server-only";
import { z } from "zod";
import type { ConnectionTest, ModelInput } from "@/lib/contracts/model";
import { getSettings } from "@/lib/settings/get-settings";
import { noteWorking } from "@/lib/settings/seen-working";
import { configuredModel } from "./configured-model";
import { clearProblem } from "./last-problem";
import { connectionFor } from "./model-key";
import { callProvider, stricterStyle } from "./provider/call-provider";
import { defineTool } from "./provider/define-tool";
import type { ModelRequest } from "./provider/request";

const PROBE: ModelRequest = {
  instructions: "This is a connection test.",
  prompt: "Say that you are ready.",
  tools: [defineTool("ready", "Say that you are ready.", { ready: z.boolean() }, '"ready":true')],
  leastContext: 6_000,
};

/** Makes a small call with what is in the form, saved or not. It is not held to the token budgets. */
export async function testConnection(input: ModelInput): Promise<ConnectionTest> {
  const [settings, connection] = [await getSettings(), await connectionFor(input)];
  const signal = AbortSignal.timeout(settings.budgets.seconds * 1_000);
  const startedAt = performance.now();
  let called = await callProvider(connection, PROBE, signal);
  const stricter = "choice" in called && stricterStyle(called.choice, called.style);
  if (stricter) called = await callProvider(connection, PROBE, signal, stricter);
  if ("fault" in called) return { ok: false, ...called.fault };
  const { choice, style } = called;
  const keepsToForm = style.dialect.endsWith("tools") || "tool" in choice.input || "ready" in choice.input;
  if (choice.tool === "prose" || !keepsToForm) return { ok: false, cause: "ignores-tools", detail: "" };
  const inUse = configuredModel(settings);
  if (input.apiKey === undefined && inUse.baseUrl === connection.baseUrl && inUse.name === connection.name)
    await clearProblem();
  await noteWorking("model", `${connection.baseUrl} ${connection.name}`);
  return { ok: true, ms: Math.round(performance.now() - startedAt), dialect: style.dialect };
}
