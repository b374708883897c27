"use client";
import { Timer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSettingsDraft } from "@/components/console/shell/use-settings-draft";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field, Input } from "@/components/ui/field";
import { Loaded } from "@/components/ui/loaded";
import { SaveBar } from "@/components/ui/save-bar";
import { mayLeave } from "@/components/ui/use-leave-warning";
import { fieldError } from "@/lib/client/request-error";
import { useSettings } from "@/lib/client/resources/settings";
import { typedCounts } from "@/lib/client/typed-number";
import { useMessages } from "@/lib/client/use-locale";
import type { Settings } from "@/lib/contracts/settings/settings";
import { homeMessages } from "@/lib/i18n/home";

export function WaitingTimes(): ReactNode {
  const t = useMessages(homeMessages);
  const settings = useSettings();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Timer aria-hidden />
        {t.waitingTimes}
      </Button>
      {open && (
        <Dialog title={t.waitingTimes} onClose={() => mayLeave() && setOpen(false)}>
          <Loaded query={settings}>{(saved) => <TimesForm saved={saved} onSaved={() => setOpen(false)} />}</Loaded>
        </Dialog>
      )}
    </>
  );
}

function TimesForm({ saved, onSaved }: { saved: Settings; onSaved: () => void }): ReactNode {
  const t = useMessages(homeMessages);
  const { values, change, save, submit } = useSettingsDraft(
    { remindAfterMinutes: String(saved.remindAfterMinutes), takeoverIdleMinutes: String(saved.takeoverIdleMinutes) },
    typedCounts,
    { onSaved },
  );

  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <Field label={t.remindAfter} hint={t.remindAfterHint} error={fieldError(save.error, "remindAfterMinutes")}>
        <Input
          inputMode="numeric"
          value={values.remindAfterMinutes}
          onChange={({ target }) => change({ remindAfterMinutes: target.value })}
        />
      </Field>
      <Field label={t.takeoverIdle} hint={t.takeoverIdleHint} error={fieldError(save.error, "takeoverIdleMinutes")}>
        <Input
          inputMode="numeric"
          value={values.takeoverIdleMinutes}
          onChange={({ target }) => change({ takeoverIdleMinutes: target.value })}
        />
      </Field>
      <SaveBar action={save} />
    </form>
  );
}
