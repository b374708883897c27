"use client";
import type { ReactNode } from "react";
import { Field, Input, Select } from "@/components/ui/field";
import { fieldError } from "@/lib/client/request-error";
import { useMessages } from "@/lib/client/use-locale";
import type { ModelStatus } from "@/lib/contracts/model";
import { addressOf, PRESETS, withoutVersion } from "@/lib/contracts/model-presets";
import { modelSettingsMessages } from "@/lib/i18n/model-settings";
import { type Draft, inputOf, startingFrom } from "./connection-draft";
import { ModelPicker } from "./model-picker";

type Props = { draft: Draft; status: ModelStatus; error: Error | null; onChange: (more: Partial<Draft>) => void };

export function ConnectionFields({ draft, status, error, onChange }: Props): ReactNode {
  const t = useMessages(modelSettingsMessages);
  const isSameServer = withoutVersion(addressOf(draft)) === withoutVersion(status.baseUrl);
  const keyHint = !status.hasKey ? t.keyNew : isSameServer ? t.keyKept : t.keyMoved;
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
          <Field label={t.baseUrl} error={fieldError(error, "baseUrl")}>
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
          <ModelPicker
            // One server's list is not shown for another.
            key={addressOf(draft)}
            input={inputOf(draft)}
            error={fieldError(error, "name")}
            onChange={(name) => onChange({ name })}
          />
        </>
      )}
    </>
  );
}
