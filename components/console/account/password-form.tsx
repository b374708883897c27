"use client";
import { type FormEvent, type ReactNode, useState } from "react";
import { Field } from "@/components/ui/field";
import { Card } from "@/components/ui/page";
import { SaveBar } from "@/components/ui/save-bar";
import { fieldError } from "@/lib/client/request-error";
import { changePassword } from "@/lib/client/resources/account";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import { accountMessages } from "@/lib/i18n/account";
import { PasswordInput } from "./password-input";

const EMPTY = { currentPassword: "", newPassword: "" };

export function PasswordForm({ email }: { email: string }): ReactNode {
  const t = useMessages(accountMessages);
  const [body, setBody] = useState(EMPTY);
  const save = useAction(
    () => changePassword({ body }),
    () => setBody(EMPTY),
  );

  function submit(event: FormEvent): void {
    event.preventDefault();
    save.mutate();
  }

  return (
    <Card title={t.changePassword} description={t.changePasswordHint}>
      <form onSubmit={submit} onChange={save.reset} className="flex flex-col gap-4">
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={email} />
        <Field label={t.currentPassword} error={fieldError(save.error, "currentPassword")}>
          <PasswordInput
            required
            autoComplete="current-password"
            value={body.currentPassword}
            onChange={({ target }) => setBody({ ...body, currentPassword: target.value })}
          />
        </Field>
        <Field label={t.newPassword} hint={t.passwordHint} error={fieldError(save.error, "newPassword")}>
          <PasswordInput
            required
            autoComplete="new-password"
            value={body.newPassword}
            onChange={({ target }) => setBody({ ...body, newPassword: target.value })}
          />
        </Field>
        <SaveBar action={save} />
      </form>
    </Card>
  );
}
