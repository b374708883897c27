import { type FormEvent, useState } from "react";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";
import type { Action } from "@/lib/client/use-action";
import { useSaveSettings } from "@/lib/client/use-settings";
import type { Settings, SettingsPatch } from "@/lib/contracts/settings/settings";

interface SettingsDraft<Values> {
  /** What the form shows: the saved values under the changes. */
  values: Values;
  changes: Partial<Values>;
  change: (more: Partial<Values>) => void;
  save: Action<SettingsPatch, Settings>;
  /** `last` holds changes that are made as the form is sent. */
  submit: (event?: FormEvent, last?: Partial<Values>) => void;
}

type Options = { onSaved?: () => void; onError?: (error: Error) => void };

/** A form sends only what was changed since its last save, so it never undoes what another admin saved meanwhile. */
export function useSettingsDraft<Values extends object>(
  saved: Values,
  toPatch: (changes: Partial<Values>) => SettingsPatch,
  { onSaved, onError }: Options = {},
): SettingsDraft<Values> {
  const save = useSaveSettings();
  const [changes, setChanges] = useState<Partial<Values>>({});
  const values = { ...saved, ...changes };
  useLeaveWarning(Object.keys(changes).length > 0);

  function change(more: Partial<Values>): void {
    // A save on its way must still report back.
    if (!save.isPending) save.reset();
    setChanges((current) => differing({ ...current, ...more }, save.isPending ? {} : saved));
  }

  function submit(event?: FormEvent, last: Partial<Values> = {}): void {
    event?.preventDefault();
    const sent = { ...changes, ...differing(last, values) };
    function onSuccess(): void {
      setChanges((current) => differing(current, sent));
      onSaved?.();
    }
    setChanges(sent);
    save.mutate(toPatch(sent), { onSuccess, onError });
  }

  return { values, changes, change, save, submit };
}

function differing<Values extends object>(values: Partial<Values>, from: Partial<Values>): Partial<Values> {
  const entries = Object.entries(values) as [keyof Values, unknown][];
  return Object.fromEntries(
    entries.filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(from[key])),
  ) as Partial<Values>;
}
