"use client";
import type { ReactNode } from "react";
import { Field, Input, Textarea } from "@/components/ui/field";
import { useMessages } from "@/lib/client/use-locale";
import type { ReplyToFix } from "@/lib/contracts/review";
import { fixMessages } from "@/lib/i18n/fix";

type Wording = ReplyToFix["wordings"][number] & { isKept: boolean };
type Props = { wordings: Wording[]; error?: string; onChange: (wordings: Wording[]) => void };

/** No visitor's words are kept unseen: the first wording stands in full, and each other needs its tick. */
export function WordingsField({ wordings, error, onChange }: Props): ReactNode {
  const t = useMessages(fixMessages);
  const [first, ...others] = wordings as [Wording, ...Wording[]];
  const change = (changed: Wording, to: Partial<Wording>): void =>
    onChange(wordings.map((one) => (one === changed ? { ...one, ...to } : one)));
  return (
    <>
      <Field label={t.question} hint={t.questionHint} error={error}>
        <Textarea
          rows={2}
          className="field-sizing-content max-h-48"
          value={first.text}
          onChange={({ target }) => change(first, { text: target.value })}
        />
      </Field>
      {others.length > 0 && (
        <fieldset className="flex flex-col gap-1.5">
          <legend className="mb-1.5 text-[13px] font-medium">{t.others}</legend>
          {others.map((wording, at) => (
            <div key={at} className="flex items-center gap-2">
              <input
                type="checkbox"
                aria-label={t.keep(wording.text)}
                className="size-4 shrink-0 accent-accent"
                checked={wording.isKept}
                onChange={({ target }) => change(wording, { isKept: target.checked })}
              />
              <Input
                aria-label={t.wording(at + 2)}
                value={wording.text}
                onChange={({ target }) => change(wording, { text: target.value })}
              />
            </div>
          ))}
        </fieldset>
      )}
    </>
  );
}
