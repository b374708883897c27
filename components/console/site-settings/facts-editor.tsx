"use client";
import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Input, Textarea } from "@/components/ui/field";
import { fieldError } from "@/lib/client/request-error";
import { useMessages } from "@/lib/client/use-locale";
import type { SiteFact } from "@/lib/contracts/settings/site";
import { commonMessages } from "@/lib/i18n/common";
import { siteSettingsMessages } from "@/lib/i18n/site-settings";

type Props = { facts: SiteFact[]; error: Error | null; onChange: (facts: SiteFact[]) => void };

export function FactsEditor({ facts, error, onChange }: Props): ReactNode {
  const t = useMessages(siteSettingsMessages);
  const { remove } = useMessages(commonMessages);
  return (
    <div className="flex flex-col gap-3">
      {facts.map((fact, index) => (
        <div key={index} className="grid grid-cols-[1fr_auto] gap-x-2 gap-y-1.5 sm:grid-cols-[12rem_1fr_auto]">
          <Input
            aria-label={`${t.factLabel} ${index + 1}`}
            aria-invalid={Boolean(fieldError(error, `siteFacts.${index}.label`))}
            placeholder={t.factLabelExample}
            value={fact.label}
            onChange={({ target }) => onChange(facts.with(index, { ...fact, label: target.value }))}
          />
          <Textarea
            rows={1}
            className="field-sizing-content min-h-9 py-1.5! max-sm:order-1 max-sm:col-span-2"
            aria-label={`${t.factValue} ${index + 1}`}
            aria-invalid={Boolean(fieldError(error, `siteFacts.${index}.value`))}
            placeholder={t.factValueExample}
            value={fact.value}
            onChange={({ target }) => onChange(facts.with(index, { ...fact, value: target.value }))}
          />
          <Button
            variant="ghost"
            aria-label={`${remove} ${fact.label}`}
            onClick={() => onChange(facts.toSpliced(index, 1))}
          >
            <Trash2 aria-hidden />
          </Button>
          <p className="order-2 col-span-full text-[13px] text-bad empty:hidden">
            {fieldError(error, `siteFacts.${index}`)}
          </p>
        </div>
      ))}
      <Button repeatable className="self-start" onClick={() => onChange([...facts, { label: "", value: "" }])}>
        <Plus aria-hidden />
        {t.addFact}
      </Button>
    </div>
  );
}
