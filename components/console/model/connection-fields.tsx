"use client";
import type { ReactNode } from "react";
import { Field, Input, Select } from "@/components/ui/field";
import { fieldError } from "@/lib/client/api";
import { useMessages } from "@/lib/client/use-locale";
import type { ModelStatus } from "@/lib/contracts/model";
import { addressOf, PRESETS } from "@/lib/contracts/model-presets";
import { modelSettingsMessages } from "@/lib/i18n/model-settings";
import { type Draft, presetOf, startingFrom } from "./connection-draft";

type Props = { draft: Draft; status: ModelStatus; error: Error | null; onChange: (more: Partial<Draft>) => void };

export function ConnectionFields({ draft, status, error, onChange }: Props): ReactNode {
  const t = useMessages(modelSettingsMessages);
  const example = presetOf(draft.preset)?.example;
  const keyHint = !status.hasKey ? t.keyNew : addressOf(draft) === status.baseUrl ? t.keyKept : t.keyMoved;
  return (
    <>
      <Field label={t.provider} hint={draft.preset === "none" ? t.builtInHint : undefined}>
        <Select value={draft.preset} onChange={({ target }) => onChange(startingFrom(target.value as Draft["preset"]))}>
          <option value="none">{t.builtIn}</option>
          {Object.entries(PRESETS).map(([name, { label }]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
          <option value="other">{t.other}</option>
        </Select>
      </Field>
      {draft.preset !== "none" && (
        <>
          <Field label={t.name} hint={example && t.nameHint(example)} error={fieldError(error, "name")}>
            <Input
              required
              autoCapitalize="none"
              spellCheck={false}
              value={draft.name}
              onChange={({ target }) => onChange({ name: target.value })}
            />
          </Field>
          <Field label={t.baseUrl} error={fieldError(error, "baseUrl")} className="sm:col-span-2">
            <Input
              inputMode="url"
              autoComplete="off"
              placeholder="https://…/v1"
              value={draft.baseUrl}
              onChange={({ target }) => onChange({ baseUrl: target.value })}
            />
          </Field>
          {status.source !== "environment" && (
            <Field label={t.key} hint={keyHint} error={fieldError(error, "apiKey")} className="sm:col-span-2">
              <Input
                type="password"
                autoComplete="new-password"
                value={draft.apiKey}
                onChange={({ target }) => onChange({ apiKey: target.value })}
              />
            </Field>
          )}
        </>
      )}
    </>
  );
}
