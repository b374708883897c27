"use client";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input, Select } from "@/components/ui/field";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { listModels } from "@/lib/client/resources/model";
import { useAction } from "@/lib/client/use-action";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { ModelInput } from "@/lib/contracts/model";
import { formatDay } from "@/lib/i18n/format-day";
import { modelSettingsMessages } from "@/lib/i18n/model-settings";
import { FaultText } from "./fault-text";

type Props = { input: ModelInput; error?: string; onChange: (name: string) => void };

/** The name can always be typed: not every server lists its models. */
export function ModelPicker({ input: { name, ...server }, error, onChange }: Props): ReactNode {
  const t = useMessages(modelSettingsMessages);
  const locale = useLocale();
  const list = useAction(() => listModels({ body: server }));
  const models = list.data?.ok ? list.data.models : [];
  const chosen = models.find((model) => model.name === name);
  return (
    <>
      <Field label={t.name} hint={t.nameHint} error={error}>
        <div className="flex gap-2">
          <Input
            required
            autoCapitalize="none"
            spellCheck={false}
            value={name}
            onChange={({ target }) => onChange(target.value)}
          />
          <Button className="shrink-0" busy={list.isPending} onClick={() => list.mutate()}>
            {t.list}
          </Button>
        </div>
      </Field>
      {models.length > 0 && (
        <Field label={t.offered}>
          <Select value={chosen?.name ?? ""} onChange={({ target }) => onChange(target.value)}>
            <option value="" disabled>
              {t.choose}
            </option>
            {models.map((model) => (
              <option key={model.name} value={model.name}>
                {model.endsOn ? t.ending(model.name, formatDay(model.endsOn, locale)) : model.name}
              </option>
            ))}
          </Select>
        </Field>
      )}
      <div className="empty:hidden sm:col-span-2">
        <ErrorNotice error={list.error} />
        {list.data?.ok && models.length === 0 && <Notice>{t.noneOffered}</Notice>}
        {chosen?.endsOn && <Notice tone="bad">{t.endsOn(formatDay(chosen.endsOn, locale))}</Notice>}
        {list.data && !list.data.ok && (
          <Notice tone="bad">
            <p>{t.notListed}</p>
            <FaultText fault={list.data} />
          </Notice>
        )}
      </div>
    </>
  );
}
