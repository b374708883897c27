"use client";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Field, Textarea } from "@/components/ui/field";
import { useMessages } from "@/lib/client/use-locale";
import { fixMessages } from "@/lib/i18n/fix";

type Props = { text: string; drafts: string[]; error?: string; onChange: (text: string) => void };

/** A draft is added to what has been typed, so that a stray click loses nothing. */
export function AnswerField({ text, drafts, error, onChange }: Props): ReactNode {
  const t = useMessages(fixMessages);
  return (
    <>
      <Field label={t.answer} hint={t.answerHint} error={error}>
        <Textarea rows={5} value={text} onChange={({ target }) => onChange(target.value)} />
      </Field>
      {drafts.map((draft, at) => (
        <div key={at} className="flex flex-wrap items-center gap-2 rounded-lg bg-accent-soft px-3 py-2">
          <p className="line-clamp-3 min-w-0 flex-1 basis-48 wrap-anywhere">{draft}</p>
          <Button small onClick={() => onChange(`${text}\n\n${draft}`.trim())}>
            {t.useStaffReply}
          </Button>
        </div>
      ))}
    </>
  );
}
