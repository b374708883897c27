"use client";
import { type FormEvent, type ReactNode } from "react";
import { useSettingsDraft } from "@/components/console/shell/use-settings-draft";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field, Input } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { SaveBar } from "@/components/ui/save-bar";
import { Switch } from "@/components/ui/switch";
import { fieldError } from "@/lib/client/request-error";
import { countExpiring } from "@/lib/client/resources/people";
import { typedCount } from "@/lib/client/typed-number";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import { type Expiring, MOST_COUNTED } from "@/lib/contracts/privacy";
import { commonMessages } from "@/lib/i18n/common";
import { privacyMessages } from "@/lib/i18n/privacy";

const SUGGESTED_DAYS = "365";

export function RetentionForm({ saved }: { saved: number | null }): ReactNode {
  const t = useMessages(privacyMessages);
  const { cancel } = useMessages(commonMessages);
  const { values, changes, change, save, submit } = useSettingsDraft(
    { days: saved === null ? null : String(saved) },
    ({ days }) => ({ retentionDays: typeof days === "string" ? typedCount(days) : days }),
  );
  const count = useAction((days: number) => countExpiring({ query: { days } }));
  const shown = (rows: number): string => (rows < MOST_COUNTED ? String(rows) : `${MOST_COUNTED}+`);
  const expiring = count.data && erasesAny(count.data) && count.data;

  function countFirst(event: FormEvent): void {
    event.preventDefault();
    if (!changes.days || typedCount(changes.days) === 0) return submit();
    count.mutate(typedCount(changes.days), { onSuccess: (counted) => erasesAny(counted) || submit() });
  }

  function confirm(): void {
    count.reset();
    submit();
  }

  return (
    <form onSubmit={countFirst}>
      <Card title={t.retention}>
        <Switch
          label={t.retentionSwitch}
          hint={t.retentionHint}
          checked={values.days !== null}
          onChange={(isOn) => change({ days: isOn ? String(saved ?? SUGGESTED_DAYS) : null })}
        />
        {values.days !== null && (
          <Field
            label={t.days}
            error={fieldError(save.error, "retentionDays") ?? fieldError(count.error, "days")}
            className="max-w-56"
          >
            <Input inputMode="numeric" value={values.days} onChange={({ target }) => change({ days: target.value })} />
          </Field>
        )}
        <ErrorNotice error={count.error} />
        <SaveBar action={{ ...save, isPending: save.isPending || count.isPending }} />
      </Card>
      {expiring && (
        <Dialog title={t.eraseOld} onClose={count.reset}>
          <p>{t.willErase(shown(expiring.conversations), shown(expiring.bookings), shown(expiring.leads))}</p>
          <div className="flex justify-end gap-2">
            <Button onClick={count.reset}>{cancel}</Button>
            <Button variant="danger" onClick={confirm}>
              {t.saveAndErase}
            </Button>
          </div>
        </Dialog>
      )}
    </form>
  );
}

function erasesAny({ conversations, bookings, leads }: Expiring): boolean {
  return conversations + bookings + leads > 0;
}
