"use client";
import { type FormEvent, type ReactNode, useState } from "react";
import { useSettingsDraft } from "@/components/console/shell/use-settings-draft";
import { Field, Input } from "@/components/ui/field";
import { Card } from "@/components/ui/page";
import { SaveBar } from "@/components/ui/save-bar";
import { Switch } from "@/components/ui/switch";
import { fieldError } from "@/lib/client/request-error";
import { typedCounts, typedNumber } from "@/lib/client/typed-number";
import { useMessages } from "@/lib/client/use-locale";
import type { Budgets } from "@/lib/contracts/settings/model";
import type { Settings } from "@/lib/contracts/settings/settings";
import { modelSettingsMessages } from "@/lib/i18n/model-settings";

const BUDGETS = ["dayTokens", "conversationTokens", "steps", "seconds"] as const;

export function LimitsForm({ saved, tokensToday }: { saved: Settings; tokensToday: number }): ReactNode {
  const t = useMessages(modelSettingsMessages);
  const shown = Object.fromEntries(BUDGETS.map((name) => [name, saved.budgets[name].toLocaleString("en")]));
  const { values, change, save, submit } = useSettingsDraft(
    { ...(shown as Record<keyof Budgets, string>), quotesOnly: saved.quotesOnly },
    ({ quotesOnly, ...typed }) => ({ quotesOnly, budgets: typedCounts(typed) }),
  );
  const [unreadable, setUnreadable] = useState<string[]>([]);
  const hints = {
    dayTokens: t.dayTokensHint(tokensToday.toLocaleString("en")),
    conversationTokens: t.conversationTokensHint,
    steps: t.stepsHint,
    seconds: t.secondsHint,
  };

  function submitIfReadable(event: FormEvent): void {
    event.preventDefault();
    const faulty = BUDGETS.filter((name) => typedNumber(values[name]) === undefined);
    setUnreadable(faulty);
    if (faulty.length === 0) submit();
  }

  return (
    <form onSubmit={submitIfReadable} aria-label={t.limits}>
      <Card title={t.limits} description={t.budgetsHint}>
        <div className="grid gap-4 sm:grid-cols-2">
          {BUDGETS.map((name) => (
            <Field
              key={name}
              label={t[name]}
              hint={hints[name]}
              error={unreadable.includes(name) ? t.wholeNumber : fieldError(save.error, `budgets.${name}`)}
            >
              <Input
                inputMode="numeric"
                value={values[name]}
                onChange={({ target }) => change({ [name]: target.value })}
              />
            </Field>
          ))}
        </div>
        <Switch
          label={t.quotesOnly}
          hint={t.quotesOnlyHint}
          checked={values.quotesOnly}
          onChange={(quotesOnly) => change({ quotesOnly })}
        />
        <SaveBar action={save} />
      </Card>
    </form>
  );
}
