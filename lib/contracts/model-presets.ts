import type { ModelInput } from "./model";
import type { ModelConnection } from "./settings/model";

type Preset = Pick<ModelConnection, "provider" | "baseUrl"> & { label: string; example: string };

export const PRESETS = {
  openai: { label: "OpenAI", provider: "openai", baseUrl: "https://api.openai.com/v1", example: "gpt-4.1-mini" },
  anthropic: {
    label: "Anthropic",
    provider: "anthropic",
    baseUrl: "https://api.anthropic.com/v1",
    example: "claude-haiku-4-5",
  },
  deepseek: {
    label: "DeepSeek",
    provider: "openai-compatible",
    baseUrl: "https://api.deepseek.com",
    example: "deepseek-flash",
  },
  qwen: {
    label: "Qwen (DashScope)",
    provider: "openai-compatible",
    baseUrl: "https://dashscope.aliyuncs.com/compatible-mode/v1",
    example: "qwen-plus",
  },
  ollama: { label: "Ollama", provider: "openai-compatible", baseUrl: "http://localhost:11434/v1", example: "qwen3:8b" },
  llamaCpp: {
    label: "llama.cpp",
    provider: "openai-compatible",
    baseUrl: "http://localhost:8080/v1",
    example: "local",
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;

/** Where requests go; empty when nothing says. A pasted endpoint stands for its base. */
export function addressOf({ provider, baseUrl }: Pick<ModelInput, "provider" | "baseUrl">): string {
  if (!baseUrl) return provider === "openai-compatible" ? "" : PRESETS[provider].baseUrl;
  const url = URL.parse(baseUrl);
  if (!url) return baseUrl;
  const path = url.pathname.replace(/(\/chat\/completions|\/messages)?\/*$/, "");
  return url.origin + (path || (provider === "openai-compatible" ? "" : "/v1"));
}
