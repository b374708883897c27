"use client";
import { type ReactNode, useState } from "react";
import { DialogForm } from "@/components/ui/dialog-form";
import { Field, Input, Textarea } from "@/components/ui/field";
import { fieldError } from "@/lib/client/request-error";
import { addSavedReply, changeSavedReply } from "@/lib/client/resources/inbox";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { SavedReply } from "@/lib/contracts/saved-replies";
import { commonMessages } from "@/lib/i18n/common";
import { savedReplyMessages } from "@/lib/i18n/saved-replies";

export function SavedReplyForm({ reply, onDone }: { reply: Partial<SavedReply>; onDone: () => void }): ReactNode {
  const t = useMessages(savedReplyMessages);
  const common = useMessages(commonMessages);
  const [body, setBody] = useState({ title: reply.title ?? "", text: reply.text ?? "" });
  const save = useAction(
    (_: void, keys) => (reply.id ? changeSavedReply({ id: reply.id, body }) : addSavedReply({ body, keys })),
    onDone,
  );
  return (
    <DialogForm action={save} submitLabel={common.save} onCancel={onDone}>
      <Field label={t.name} hint={t.nameHint} error={fieldError(save.error, "title")}>
        <Input value={body.title} onChange={({ target }) => setBody({ ...body, title: target.value })} />
      </Field>
      <Field label={t.text} error={fieldError(save.error, "text")}>
        <Textarea rows={6} value={body.text} onChange={({ target }) => setBody({ ...body, text: target.value })} />
      </Field>
    </DialogForm>
  );
}
