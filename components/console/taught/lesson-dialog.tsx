"use client";
import { type ReactNode, useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import { DialogForm } from "@/components/ui/dialog-form";
import { Field, Input } from "@/components/ui/field";
import { fieldError } from "@/lib/client/request-error";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { Lesson, LessonKind } from "@/lib/contracts/teaching";
import { commonMessages } from "@/lib/i18n/common";
import { taughtMessages } from "@/lib/i18n/taught";
import { AnswerFields } from "./answer-fields";
import { draftOf, type LessonDraft, saveDraft } from "./lesson-draft";
import { PageField } from "./page-field";
import { WordingList } from "./wording-list";

type Props = { kind: LessonKind; lesson?: Lesson; onClose: () => void };

export function LessonDialog({ kind, lesson, onClose }: Props): ReactNode {
  const t = useMessages(taughtMessages);
  const [draft, setDraft] = useState(() => draftOf(kind, lesson));
  const change = (changes: Partial<LessonDraft>): void => setDraft({ ...draft, ...changes });
  const save = useAction(async (_: void, keys) => saveDraft(draft, keys, t), onClose);
  return (
    <Dialog wide title={t.kinds[kind][lesson ? "edit" : "add"]} onClose={onClose}>
      <DialogForm action={save} submitLabel={useMessages(commonMessages).save} onCancel={onClose}>
        {kind === "topic" && (
          <Field label={t.topicName} error={fieldError(save.error, "title")}>
            <Input value={draft.title} onChange={({ target }) => change({ title: target.value })} />
          </Field>
        )}
        <WordingList
          legend={t.kinds[kind].wordings}
          wordings={draft.wordings}
          error={fieldError(save.error, "questions")}
          onChange={(wordings) => change({ wordings })}
        />
        {kind === "answer" && <AnswerFields draft={draft} error={save.error} onChange={change} />}
        {kind === "block" && (
          <PageField
            slug={draft.slug}
            saved={lesson?.page}
            error={fieldError(save.error, "slug")}
            onChange={(slug) => change({ slug })}
          />
        )}
      </DialogForm>
    </Dialog>
  );
}
