import { useQueryClient } from "@tanstack/react-query";
import type { Settings, SettingsPatch } from "@/lib/contracts/settings/settings";
import { addressOf } from "./caller";
import { saveSettings } from "./resources/settings";
import { type Action, useAction } from "./use-action";

/** The answer is shown at once, so that a form does not flash its old values. */
export function useSaveSettings(): Action<SettingsPatch, Settings> {
  const client = useQueryClient();
  return useAction(
    (body: SettingsPatch) => saveSettings({ body }),
    (settings) => client.setQueryData([addressOf("GET /api/admin/settings", {})], settings),
  );
}
