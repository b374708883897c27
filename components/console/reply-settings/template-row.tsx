"use client";
import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Field, Textarea } from "@/components/ui/field";
import { Markdown } from "@/components/ui/markdown";
import { useMessages } from "@/lib/client/use-locale";
import { languageTag, type Locale } from "@/lib/contracts/locale";
import { fillTemplate, placeholdersIn } from "@/lib/contracts/templates/reply-templates";
import { replySettingsMessages } from "@/lib/i18n/reply-settings";

type Props = {
  label: string;
  language: Locale;
  value: string;
  standard: string;
  samples: Record<string, string>;
  error?: string;
  onChange: (value: string) => void;
};

export function TemplateRow({ label, language, value, standard, samples, error, onChange }: Props): ReactNode {
  const t = useMessages(replySettingsMessages);
  const placeholders = placeholdersIn(standard).join(" ");
  return (
    <div className="grid gap-x-6 gap-y-2 md:grid-cols-2">
      <div className="relative">
        <Field label={label} hint={placeholders && t.placeholders(placeholders)} error={error}>
          <Textarea
            rows={2}
            lang={languageTag(language)}
            className="field-sizing-content"
            value={value}
            placeholder={standard}
            onChange={({ target }) => onChange(target.value)}
          />
        </Field>
        {value !== standard && (
          <Button
            small
            variant="ghost"
            aria-label={t.resetLabel(label)}
            className="absolute -top-1 right-0"
            onClick={() => onChange(standard)}
          >
            <RotateCcw aria-hidden />
            {t.reset}
          </Button>
        )}
      </div>
      <figure
        aria-label={t.preview(label)}
        lang={languageTag(language)}
        className="h-fit w-fit max-w-full min-w-0 rounded-2xl rounded-bl-md bg-raised px-3.5 py-2 md:mt-6.5"
      >
        <Markdown>
          {fillTemplate(value.trim() || standard, (name) =>
            placeholders.includes(`{${name}}`) ? samples[name] : undefined,
          )}
        </Markdown>
      </figure>
    </div>
  );
}
