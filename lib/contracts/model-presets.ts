import type { ModelInput } from "./model";
import type { ModelConnection } from "./settings/model";

type Preset = Pick<ModelConnection, "provider" | "baseUrl"> & { label: string };

export const PRESETS = {
  openai: { label: "OpenAI", provider: "openai", baseUrl: "https://api.openai.com/v1" },
  anthropic: { label: "Anthropic", provider: "anthropic", baseUrl: "https://api.anthropic.com/v1" },
  deepseek: { label: "DeepSeek", provider: "openai-compatible", baseUrl: "https://api.deepseek.com" },
  qwen: {
    label: "Qwen (DashScope)",
    provider: "openai-compatible",
    baseUrl: "https://dashscope.aliyuncs.com/compatible-mode/v1",
  },
  ollama: { label: "Ollama", provider: "openai-compatible", baseUrl: "http://localhost:11434/v1" },
  llamaCpp: { label: "llama.cpp", provider: "openai-compatible", baseUrl: "http://localhost:8080/v1" },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;

/** Where requests go; empty when nothing says. A pasted endpoint stands for its base. */
export function addressOf({ provider, baseUrl }: Pick<ModelInput, "provider" | "baseUrl">): string {
  if (!baseUrl) return provider === "openai-compatible" ? "" : PRESETS[provider].baseUrl;
  const url = URL.parse(baseUrl);
  if (!url) return baseUrl;
  const path = url.pathname.replace(/(\/chat\/completions|\/messages|\/responses)?\/*$/, "");
  const version = url.searchParams.get("api-version");
  const query = version && provider !== "anthropic" ? `?api-version=${encodeURIComponent(version)}` : "";
  return url.origin + (path || (provider === "openai-compatible" ? "" : "/v1")) + query;
}

/** A key is given for a server, whichever version of its API is asked for. */
export function withoutVersion(address: string): string {
  return address.replace(/\?.*/, "");
}
