import "server-only";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { ModelConnection } from "@/lib/contracts/settings/model";
import { fetchWhole as fetch } from "./fetch-whole";

export type Connection = ModelConnection & { apiKey?: string };

export function languageModel({ provider, name, baseUrl: baseURL, apiKey }: Connection) {
  // Given no key, these two would take one from OPENAI_API_KEY or ANTHROPIC_API_KEY.
  if (provider === "openai") return createOpenAI({ baseURL, apiKey: apiKey ?? "none", fetch }).chat(name);
  if (provider === "anthropic") return createAnthropic({ baseURL, apiKey: apiKey ?? "none", fetch })(name);
  return createOpenAICompatible({
    name: "compatible",
    baseURL,
    apiKey,
    fetch,
    includeUsage: true,
    supportsStructuredOutputs: true,
    transformRequestBody: (body) => ({ ...body, ...thinkingOff(baseURL) }),
  })(name);
}

/** These think by default, which is slow, costs tokens and rules out a forced tool call. */
function thinkingOff(address: string): object {
  const { hostname } = new URL(address);
  if (hostname === "api.deepseek.com") return { thinking: { type: "disabled" } };
  return /^dashscope[\w-]*\.aliyuncs\.com$/.test(hostname) ? { enable_thinking: false } : {};
}
