"use client";
import { type FormEvent, type ReactNode, useState } from "react";
import { Field, Input } from "@/components/ui/field";
import { Card } from "@/components/ui/page";
import { SaveBar } from "@/components/ui/save-bar";
import { Switch } from "@/components/ui/switch";
import { fieldError } from "@/lib/client/request-error";
import { typedNumber } from "@/lib/client/typed-number";
import { useMessages } from "@/lib/client/use-locale";
import { useSaveSettings } from "@/lib/client/use-settings";
import type { Budgets } from "@/lib/contracts/settings/model";
import type { Settings } from "@/lib/contracts/settings/settings";
import { modelSettingsMessages } from "@/lib/i18n/model-settings";

const BUDGETS = ["dayTokens", "conversationTokens", "steps", "seconds"] as const;

export function LimitsForm({ saved, tokensToday }: { saved: Settings; tokensToday: number }): ReactNode {
  const t = useMessages(modelSettingsMessages);
  const save = useSaveSettings();
  const [quotesOnly, setQuotesOnly] = useState(saved.quotesOnly);
  const [typed, setTyped] = useState<Partial<Record<keyof Budgets, string>>>({});
  const [unreadable, setUnreadable] = useState<string[]>([]);
  const valueOf = (name: keyof Budgets): string => typed[name] ?? saved.budgets[name].toLocaleString("en");
  const hints = {
    dayTokens: t.dayTokensHint(tokensToday.toLocaleString("en")),
    conversationTokens: t.conversationTokensHint,
    steps: t.stepsHint,
    seconds: t.secondsHint,
  };

  function submit(event: FormEvent): void {
    event.preventDefault();
    const numbers = BUDGETS.map((name) => [name, typedNumber(valueOf(name))] as const);
    const faulty = numbers.filter(([, value]) => value === undefined).map(([name]) => name);
    setUnreadable(faulty);
    if (faulty.length === 0) save.mutate({ quotesOnly, budgets: Object.fromEntries(numbers) });
  }

  return (
    <form onSubmit={submit} onChange={save.reset} aria-label={t.limits}>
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
                value={valueOf(name)}
                onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
              />
            </Field>
          ))}
        </div>
        <Switch
          label={t.quotesOnly}
          hint={t.quotesOnlyHint}
          checked={quotesOnly}
          onChange={(checked) => {
            save.reset();
            setQuotesOnly(checked);
          }}
        />
        <SaveBar action={save} />
      </Card>
    </form>
  );
}
