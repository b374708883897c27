import "server-only";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { LanguageModel } from "ai";
import type { ModelConnection } from "@/lib/contracts/settings/model";
import { fetchWhole as fetch } from "./fetch-whole";
import { type Fields, serviceAt } from "./services";

export type Connection = ModelConnection & { apiKey?: string };
type Model = Extract<LanguageModel, { specificationVersion: "v3" }>;

export function languageModel(connection: Connection, fields: Fields): Model {
  const { provider, name, baseUrl, apiKey = "none" } = connection;
  const [baseURL = "", query] = baseUrl.split("?");
  // Given no key, these two would take one from ANTHROPIC_API_KEY or OPENAI_API_KEY.
  if (provider === "anthropic") return createAnthropic({ baseURL, apiKey, fetch })(name);
  if (serviceAt(baseUrl).usesResponses) return createOpenAI({ baseURL, apiKey, fetch }).responses(name);
  return createOpenAICompatible({
    name: "compatible",
    baseURL,
    queryParams: Object.fromEntries(new URLSearchParams(query)),
    headers: keyHeaders(connection),
    fetch,
    includeUsage: true,
    supportsStructuredOutputs: true,
    transformRequestBody: (body) => ({ ...body, ...fields }),
  })(name);
}

export function keyHeaders({ provider, baseUrl, apiKey }: Connection): Record<string, string> {
  if (!apiKey) return {};
  if (provider === "anthropic") return { "x-api-key": apiKey, "anthropic-version": "2023-06-01" };
  const { keyHeader } = serviceAt(baseUrl);
  return { authorization: `Bearer ${apiKey}`, ...(keyHeader && { [keyHeader]: apiKey }) };
}
