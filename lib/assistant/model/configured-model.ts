import "server-only";
import { environment } from "@/lib/config/environment";
import { addressOf } from "@/lib/contracts/model-presets";
import type { ModelConnection } from "@/lib/contracts/settings/model";
import type { Settings } from "@/lib/contracts/settings/settings";

export function isModelConfigured(settings: Settings): boolean {
  return configuredModel(settings).name !== "";
}

/** The environment wins over the console. `baseUrl` is the address that requests go to. */
export function configuredModel({ model }: Pick<Settings, "model">): ModelConnection {
  const { MODEL_PROVIDER: provider, MODEL_NAME, MODEL_BASE_URL: baseUrl } = environment();
  if (!MODEL_NAME && !baseUrl) return { ...model, baseUrl: addressOf(model) };
  return { provider, name: MODEL_NAME ?? model.name, baseUrl: addressOf({ provider, baseUrl }) };
}
