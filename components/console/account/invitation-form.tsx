"use client";
import type { ReactNode } from "react";
import { Field, Input } from "@/components/ui/field";
import { fieldError } from "@/lib/client/request-error";
import { acceptInvitation } from "@/lib/client/resources/account";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { Role } from "@/lib/contracts/staff";
import { accountMessages } from "@/lib/i18n/account";
import { DoorForm } from "./door-form";
import { PasswordInput } from "./password-input";

export function InvitationForm({ token, email, role }: { token: string; email: string; role: Role }): ReactNode {
  const t = useMessages(accountMessages);
  const { mutate, error, isPending, isSuccess } = useAction(
    (fields: Record<"name" | "password", string>) => acceptInvitation({ body: { ...fields, token } }),
    () => location.replace("/admin"),
  );
  return (
    <DoorForm
      fields={["name", "password"]}
      title={t.joinTitle}
      intro={t.joinIntro[role]}
      submitLabel={t.joinAction}
      busy={isPending || isSuccess}
      error={error}
      onSubmit={mutate}
    >
      <Field label={t.name} hint={t.nameHint} error={fieldError(error, "name")}>
        <Input name="name" autoComplete="name" required autoFocus />
      </Field>
      <Field label={t.email}>
        <Input value={email} autoComplete="username" readOnly className="text-muted" />
      </Field>
      <Field label={t.password} hint={t.passwordHint} error={fieldError(error, "password")}>
        <PasswordInput name="password" autoComplete="new-password" required />
      </Field>
    </DoorForm>
  );
}
