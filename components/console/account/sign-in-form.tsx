"use client";
import type { ReactNode } from "react";
import { EmailInput } from "@/components/ui/email-input";
import { Field } from "@/components/ui/field";
import { signIn } from "@/lib/client/sign-in";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import { accountMessages } from "@/lib/i18n/account";
import { DoorForm } from "./door-form";
import { PasswordInput } from "./password-input";

export function SignInForm({ next }: { next: string }): ReactNode {
  const t = useMessages(accountMessages);
  const action = useAction(
    async (credentials: Record<"email" | "password", string>) => {
      if (!(await signIn(credentials))) throw new Error(t.wrongCredentials);
    },
    () => location.replace(next),
  );
  return (
    <>
      <DoorForm
        fields={["email", "password"]}
        title={t.signIn}
        submitLabel={t.signIn}
        busy={action.isPending || action.isSuccess}
        error={action.error}
        onSubmit={action.mutate}
      >
        <Field label={t.email}>
          <EmailInput name="email" autoComplete="username" required autoFocus />
        </Field>
        <Field label={t.password}>
          <PasswordInput name="password" autoComplete="current-password" required />
        </Field>
      </DoorForm>
      <details className="mt-4 text-[13px] text-muted">
        <summary className="w-fit cursor-pointer">{t.forgot}</summary>
        <p className="mt-2">{t.forgotHelp}</p>
        <code className="mt-1 block font-mono text-ink">npx frontdesk reset-password EMAIL</code>
      </details>
    </>
  );
}
