import type { ModelInput, ModelStatus } from "@/lib/contracts/model";
import { type PresetName, PRESETS } from "@/lib/contracts/model-presets";

/** The form's values. The preset only fills them in, and is not stored. */
export type Draft = Required<ModelInput> & { preset: PresetName | "other" | "none" };

export function draftOf({ provider, name, baseUrl }: ModelStatus): Draft {
  const known = (Object.keys(PRESETS) as PresetName[]).find((preset) => PRESETS[preset].baseUrl === baseUrl);
  const preset = provider === "openai-compatible" ? (known ?? "other") : provider;
  return { preset: name ? preset : "none", provider, name, baseUrl, apiKey: "" };
}

export function startingFrom(preset: Draft["preset"]): Draft {
  const { provider, baseUrl } = presetOf(preset) ?? { provider: "openai-compatible", baseUrl: "" };
  return { preset, provider, baseUrl, name: "", apiKey: "" };
}

function presetOf(preset: Draft["preset"]): (typeof PRESETS)[PresetName] | undefined {
  return preset === "none" || preset === "other" ? undefined : PRESETS[preset];
}

export function inputOf({ preset, apiKey, ...model }: Draft): ModelInput {
  return { ...model, apiKey: apiKey || undefined };
}
