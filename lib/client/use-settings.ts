import type { UseMutationResult } from "@tanstack/react-query";
import { useState } from "react";
import type { Settings, SettingsPatch } from "@/lib/contracts/settings/settings";
import { useAction } from "./use-action";
import { saveSettings } from "./resources/settings";

export function useSaveSettings(): UseMutationResult<Settings, Error, SettingsPatch> {
  return useAction((body: SettingsPatch) => saveSettings({ body }));
}

interface SettingsDraft<Values> {
  /** What the form shows: the saved values under the changes. */
  values: Values;
  changes: Partial<Values>;
  change: (more: Partial<Values>) => void;
  save: UseMutationResult<Settings, Error, SettingsPatch>;
}

/** Keeps a form's changes apart, so that saving them leaves what another admin changed meanwhile. */
export function useSettingsDraft<Values extends object>(saved: Values): SettingsDraft<Values> {
  const save = useSaveSettings();
  const [changes, setChanges] = useState<Partial<Values>>({});

  function change(more: Partial<Values>): void {
    save.reset();
    setChanges({ ...changes, ...more });
  }

  return { values: { ...saved, ...changes }, changes, change, save };
}
