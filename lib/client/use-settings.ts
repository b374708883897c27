import type { UseMutationResult, UseQueryResult } from "@tanstack/react-query";
import type { Settings, SettingsPatch } from "@/lib/contracts/settings/settings";
import { api } from "./api";
import { useAction, useResource } from "./queries";

export function useSettings(): UseQueryResult<Settings> {
  return useResource<Settings>("/api/admin/settings");
}

export function useSaveSettings(): UseMutationResult<Settings, Error, SettingsPatch> {
  return useAction((body: SettingsPatch) => api<Settings>("/api/admin/settings", { method: "PATCH", body }));
}
