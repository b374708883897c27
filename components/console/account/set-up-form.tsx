"use client";
import type { ReactNode } from "react";
import { EmailInput } from "@/components/ui/email-input";
import { Field, Input } from "@/components/ui/field";
import { fieldError, RequestError } from "@/lib/client/request-error";
import { setUp } from "@/lib/client/resources/account";
import { useAction } from "@/lib/client/use-action";
import { useIsInBrowser } from "@/lib/client/use-is-in-browser";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import { accountMessages } from "@/lib/i18n/account";
import { DoorForm } from "./door-form";
import { PasswordInput } from "./password-input";
import { PlaceFields } from "./place-fields";

const FIELDS = ["name", "email", "password", "timeZone", "phoneRegion"] as const;

export function SetUpForm({ token, publicUrl }: { token: string; publicUrl: string }): ReactNode {
  const t = useMessages(accountMessages);
  const staffLocale = useLocale();
  const isInBrowser = useIsInBrowser();
  const { mutate, error, isPending, isSuccess } = useAction(
    (fields: Record<(typeof FIELDS)[number], string>) => setUp({ body: { ...fields, token, staffLocale } }),
    () => location.replace("/admin"),
  );
  const isWrongAddress = error instanceof RequestError && error.code === "origin_not_allowed";
  return (
    <DoorForm
      fields={FIELDS}
      title={t.setUpTitle}
      intro={t.setUpIntro}
      submitLabel={t.setUpAction}
      busy={isPending || isSuccess}
      error={isWrongAddress ? new Error(t.wrongAddress(publicUrl)) : error}
      onSubmit={mutate}
    >
      <Field label={t.name} error={fieldError(error, "name")}>
        <Input name="name" autoComplete="name" required autoFocus />
      </Field>
      <Field label={t.email} error={fieldError(error, "email")}>
        <EmailInput name="email" autoComplete="username" required />
      </Field>
      <Field label={t.password} hint={t.passwordHint} error={fieldError(error, "password")}>
        <PasswordInput name="password" autoComplete="new-password" required />
      </Field>
      {isInBrowser && <PlaceFields error={error} />}
    </DoorForm>
  );
}
