"use client";
import { type ReactNode, useState } from "react";
import { Field, Textarea } from "@/components/ui/field";
import { useMessages } from "@/lib/client/use-locale";
import { warningMessages } from "@/lib/i18n/import-warnings";

type Props = { initial?: string[]; ofFiles?: boolean; error?: string; onChange: (paths: string[]) => void };

export function ExcludedPaths({ initial = [], ofFiles, error, onChange }: Props): ReactNode {
  const t = useMessages(warningMessages);
  const [typed, setTyped] = useState(initial.join("\n"));

  function change(text: string): void {
    setTyped(text);
    onChange(text.split("\n").flatMap((line) => line.trim() || []));
  }

  return (
    <Field label={t.exclude} hint={ofFiles ? t.excludeFilesHint : t.excludeHint} error={error}>
      <Textarea
        rows={2}
        autoCapitalize="none"
        spellCheck={false}
        placeholder={ofFiles ? "drafts\n*.csv" : "/blog\n/*/print"}
        value={typed}
        onChange={({ target }) => change(target.value)}
      />
    </Field>
  );
}
