"use client";
import { type ReactNode, useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import { DialogForm } from "@/components/ui/dialog-form";
import { Field, Input, Select } from "@/components/ui/field";
import { fieldError } from "@/lib/client/request-error";
import { saveCheck } from "@/lib/client/resources/review";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { Expectation } from "@/lib/contracts/checks";
import { checkMessages } from "@/lib/i18n/checks";

export function AddCheckDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(checkMessages);
  const [question, setQuestion] = useState("");
  const [expect, setExpect] = useState<Expectation>("answer");
  const [words, setWords] = useState("");
  const contains = (expect === "answer" && words.trim()) || undefined;
  const save = useAction(() => saveCheck({ body: { question, expect, contains } }), onClose);
  return (
    <Dialog title={t.add} onClose={onClose}>
      <DialogForm action={save} submitLabel={t.add} onCancel={onClose}>
        <Field label={t.question} error={fieldError(save.error, "question")}>
          <Input value={question} onChange={({ target }) => setQuestion(target.value)} />
        </Field>
        <Field label={t.expect}>
          <Select value={expect} onChange={({ target }) => setExpect(target.value as Expectation)}>
            {Object.entries(t.outcomes).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
        </Field>
        {expect === "answer" && (
          <Field label={t.contains} hint={t.containsHint} error={fieldError(save.error, "contains")}>
            <Input value={words} onChange={({ target }) => setWords(target.value)} />
          </Field>
        )}
      </DialogForm>
    </Dialog>
  );
}
