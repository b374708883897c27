import { useState } from "react";
import type { Settings, SettingsPatch } from "@/lib/contracts/settings/settings";
import { saveSettings } from "./resources/settings";
import { type Action, useAction } from "./use-action";

export function useSaveSettings(): Action<SettingsPatch, Settings> {
  return useAction((body: SettingsPatch) => saveSettings({ body }));
}

interface SettingsDraft<Values> {
  /** What the form shows: the saved values under the changes. */
  values: Values;
  changes: Partial<Values>;
  change: (more: Partial<Values>) => void;
  save: Action<SettingsPatch, Settings>;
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
