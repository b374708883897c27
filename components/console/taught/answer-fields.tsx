"use client";
import type { ReactNode } from "react";
import { PassagePicker } from "@/components/console/fix/passage-picker";
import { Field, Input, Textarea } from "@/components/ui/field";
import { Segmented } from "@/components/ui/segmented";
import { fieldError } from "@/lib/client/request-error";
import { useDebounced } from "@/lib/client/use-debounced";
import { useMessages } from "@/lib/client/use-locale";
import { taughtMessages } from "@/lib/i18n/taught";
import type { LessonDraft } from "./lesson-draft";

type Props = { draft: LessonDraft; error: Error | null; onChange: (changes: Partial<LessonDraft>) => void };

const WAYS = ["text", "passage"] as const;

export function AnswerFields({ draft: { way, text, title, passage, wordings }, error, onChange }: Props): ReactNode {
  const t = useMessages(taughtMessages);
  const question = useDebounced(wordings.find((wording) => wording.text.trim())?.text ?? "");
  return (
    <>
      <Segmented
        label={t.answerBy}
        value={way}
        options={WAYS.map((value) => ({ value, label: t.ways[value] }))}
        onChange={(way) => onChange({ way })}
      />
      {way === "text" ? (
        <>
          <Field label={t.answer} hint={t.answerHint} error={fieldError(error, "text")}>
            <Textarea rows={5} value={text} onChange={({ target }) => onChange({ text: target.value })} />
          </Field>
          <Field label={t.citedAs} hint={t.citedAsHint} error={fieldError(error, "title")}>
            <Input value={title} onChange={({ target }) => onChange({ title: target.value })} />
          </Field>
        </>
      ) : question ? (
        <PassagePicker
          key={question}
          question={question}
          picked={passage}
          error={fieldError(error, "passage")}
          onPick={(passage) => onChange({ passage })}
        />
      ) : (
        <p className="text-muted">{t.questionFirst}</p>
      )}
    </>
  );
}
