"use client";
import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { Field, Textarea } from "@/components/ui/field";
import { Markdown } from "@/components/ui/markdown";
import { Segmented } from "@/components/ui/segmented";
import { useDebounced } from "@/lib/client/use-debounced";
import { useMessages } from "@/lib/client/use-locale";
import { articleMessages } from "@/lib/i18n/articles";

type Props = { value: string; error?: string; onChange: (value: string) => void };

/** Side by side where there is room; one at a time on a phone. */
export function MarkdownField({ value, error, onChange }: Props): ReactNode {
  const t = useMessages(articleMessages);
  const [view, setView] = useState<"write" | "preview">("write");
  const previewed = useDebounced(value);
  return (
    <div className="grid gap-4 lg:grid-cols-2">
      <div className="lg:hidden">
        <Segmented
          label={t.view}
          value={view}
          onChange={setView}
          options={[
            { value: "write", label: t.writeTab },
            { value: "preview", label: t.preview },
          ]}
        />
      </div>
      <Field label={t.body} hint={t.bodyHint} error={error} className={clsx(view !== "write" && "max-lg:hidden")}>
        <Textarea className="h-80 font-mono" value={value} onChange={({ target }) => onChange(target.value)} />
      </Field>
      <div className={clsx("flex min-w-0 flex-col gap-1.5", view !== "preview" && "max-lg:hidden")}>
        <p className="text-[13px] font-medium">{t.preview}</p>
        <section
          aria-label={t.preview}
          tabIndex={0}
          className="h-80 overflow-auto rounded-md border bg-canvas px-4 py-3"
        >
          {previewed.trim() ? <Markdown>{previewed}</Markdown> : <p className="text-muted">{t.nothingToPreview}</p>}
        </section>
      </div>
    </div>
  );
}
