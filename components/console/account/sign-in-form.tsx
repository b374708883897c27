"use client";
import type { ReactNode } from "react";
import { EmailInput } from "@/components/ui/email-input";
import { Field } from "@/components/ui/field";
import { api } from "@/lib/client/api";
import { useAction } from "@/lib/client/queries";
import { useMessages } from "@/lib/client/use-locale";
import { accountMessages } from "@/lib/i18n/account";
import { DoorForm } from "./door-form";
import { PasswordInput } from "./password-input";

export function SignInForm({ next }: { next: string }): ReactNode {
  const t = useMessages(accountMessages);
  const action = useAction(
    async (credentials: Record<string, string>) => {
      if (!(await signIn(credentials))) throw new Error(t.wrongCredentials);
    },
    () => location.replace(next),
  );
  return (
    <>
      <DoorForm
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

/** next-auth's own `signIn` cannot read the 429 that says how long to wait. */
async function signIn(credentials: Record<string, string>): Promise<boolean> {
  const { csrfToken } = await api<{ csrfToken: string }>("/api/auth/csrf");
  const { url } = await api<{ url: string }>("/api/auth/callback/credentials", {
    body: { ...credentials, csrfToken, callbackUrl: "/admin" },
    headers: { "x-auth-return-redirect": "1" },
  });
  return !new URL(url).searchParams.has("error");
}
