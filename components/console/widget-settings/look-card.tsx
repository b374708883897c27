"use client";
import type { ReactNode } from "react";
import { Field, Input, Select } from "@/components/ui/field";
import { Card } from "@/components/ui/page";
import { fieldError } from "@/lib/client/request-error";
import { useMessages } from "@/lib/client/use-locale";
import { colour, type WidgetSettings } from "@/lib/contracts/settings/widget";
import { widgetSettingsMessages } from "@/lib/i18n/widget-settings";

export type FormProps = {
  values: WidgetSettings;
  error: Error | null;
  onChange: (changes: Partial<WidgetSettings>) => void;
};

export function LookCard({ values, error, onChange, siteName }: FormProps & { siteName: string }): ReactNode {
  const t = useMessages(widgetSettingsMessages);
  const choices = [
    ["position", t.positions],
    ["theme", t.themes],
    ["language", t.languages],
  ] as const;
  return (
    <Card title={t.look} description={t.delay}>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label={t.name} hint={t.nameHint} error={fieldError(error, "widget.name")}>
          <Input
            placeholder={siteName}
            value={values.name}
            onChange={({ target }) => onChange({ name: target.value })}
          />
        </Field>
        <Field label={t.colour} hint={t.colourHint} error={fieldError(error, "widget.colour")}>
          <div className="flex gap-2">
            <input
              type="color"
              aria-label={t.pickColour}
              className="h-9 w-12 shrink-0 cursor-pointer rounded-md border border-edge p-0.5"
              value={colour.safeParse(values.colour).data ?? "#000000"}
              onChange={({ target }) => onChange({ colour: target.value })}
            />
            <Input
              spellCheck={false}
              value={values.colour}
              onChange={({ target }) => onChange({ colour: target.value })}
            />
          </div>
        </Field>
        {choices.map(([key, labels]) => (
          <Field key={key} label={t[key]} className="last:col-span-full">
            <Select value={values[key]} onChange={({ target }) => onChange({ [key]: target.value })}>
              {Object.entries(labels).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </Select>
          </Field>
        ))}
      </div>
    </Card>
  );
}
