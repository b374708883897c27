"use client";
import { type ChangeEvent, type ReactNode, useState } from "react";
import { PasswordInput } from "@/components/console/account/password-input";
import { Dialog } from "@/components/ui/dialog";
import { DialogForm } from "@/components/ui/dialog-form";
import { EmailInput } from "@/components/ui/email-input";
import { Field, Input, Select } from "@/components/ui/field";
import { fieldError } from "@/lib/client/request-error";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { MailAccount, MailAccountRequest } from "@/lib/contracts/mail-account";
import { commonMessages } from "@/lib/i18n/common";
import { mailMessages } from "@/lib/i18n/mail";
import { notificationMessages } from "@/lib/i18n/notifications";
import {
  type Method,
  type Protocol,
  type Security,
  toRequest,
  type TypedName,
  valuesOf,
  withMethod,
  withSecurity,
} from "./mail-account-values";

export type AccountForm = {
  title: string;
  protocol: Protocol;
  saved: MailAccount;
  /** The one field that the mail server and the mailbox do not share. */
  address: { label: string; field: string; saved: string };
  save(account: MailAccountRequest, address: string): Promise<unknown>;
};

type Bound = { value: string; onChange: (event: ChangeEvent<HTMLInputElement>) => void };
type SignInProps = { method: Method; saved: MailAccount; error: unknown; bind(name: TypedName): Bound };

const AS_TYPED = { autoCapitalize: "none", autoComplete: "off", spellCheck: false } as const;

export function MailAccountDialog({
  form,
  onSaved,
  onClose,
}: {
  form: AccountForm;
  onSaved(): void;
  onClose(): void;
}): ReactNode {
  const t = useMessages(notificationMessages);
  const mail = useMessages(mailMessages);
  const common = useMessages(commonMessages);
  const { title, protocol, saved, address } = form;
  const [values, setValues] = useState(() => valuesOf(saved, address.saved));
  const save = useAction(() => form.save(toRequest(values), values.address), onSaved);

  function bind(name: TypedName): Bound {
    return { value: values[name], onChange: ({ target }) => setValues({ ...values, [name]: target.value }) };
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <DialogForm action={save} submitLabel={common.save} onCancel={onClose}>
        <Field label={mail.signInWith} hint={mail.methodHints[values.method]}>
          <Select
            value={values.method}
            onChange={({ target }) => setValues(withMethod(values, protocol, target.value as Method))}
          >
            <Options labels={mail.methods} />
          </Select>
        </Field>
        <Field label={t.host} error={fieldError(save.error, "host")}>
          <Input placeholder={`${protocol}.example.com`} {...AS_TYPED} {...bind("host")} />
        </Field>
        <div className="grid grid-cols-2 gap-4">
          <Field label={t.security}>
            <Select
              value={values.security}
              onChange={({ target }) => setValues(withSecurity(values, protocol, target.value as Security))}
            >
              <Options labels={t.securities} />
            </Select>
          </Field>
          <Field label={t.port} error={fieldError(save.error, "port")}>
            <Input inputMode="numeric" {...bind("port")} />
          </Field>
        </div>
        <Field label={t.username} error={fieldError(save.error, "username")}>
          <EmailInput autoComplete="off" {...bind("username")} />
        </Field>
        {values.method === "password" ? (
          <Field
            label={t.password}
            hint={saved.hasPassword ? t.keepIfEmpty : t.passwordHint}
            error={fieldError(save.error, "password")}
          >
            <PasswordInput autoComplete="new-password" {...bind("password")} />
          </Field>
        ) : (
          <OAuthFields method={values.method} saved={saved} error={save.error} bind={bind} />
        )}
        <Field label={address.label} error={fieldError(save.error, address.field)}>
          <EmailInput placeholder={values.username} {...bind("address")} />
        </Field>
      </DialogForm>
    </Dialog>
  );
}

function OAuthFields({ method, saved, error, bind }: SignInProps): ReactNode {
  const t = useMessages(mailMessages);
  const { keepIfEmpty } = useMessages(notificationMessages);
  const problem = (name: string): string | undefined => fieldError(error, `oauth.${name}`);
  return (
    <>
      {method === "microsoft" && (
        <Field label={t.tenant} error={problem("tokenUrl") && t.tenantMissing}>
          <Input {...AS_TYPED} {...bind("tenant")} />
        </Field>
      )}
      {method === "other" && (
        <>
          <Field label={t.tokenUrl} error={problem("tokenUrl")}>
            <Input placeholder="https://" {...AS_TYPED} {...bind("tokenUrl")} />
          </Field>
          <Field label={t.scope} error={problem("scope")}>
            <Input {...AS_TYPED} {...bind("scope")} />
          </Field>
        </>
      )}
      <Field label={t.clientId} error={problem("clientId")}>
        <Input {...AS_TYPED} {...bind("clientId")} />
      </Field>
      <Field label={t.clientSecret} hint={saved.oauth && keepIfEmpty} error={problem("clientSecret")}>
        <PasswordInput autoComplete="new-password" {...bind("clientSecret")} />
      </Field>
      {method !== "microsoft" && (
        <Field
          label={t.refreshToken}
          hint={saved.oauth?.hasRefreshToken && keepIfEmpty}
          error={problem("refreshToken")}
        >
          <PasswordInput autoComplete="new-password" {...bind("refreshToken")} />
        </Field>
      )}
    </>
  );
}

function Options({ labels }: { labels: Record<string, string> }): ReactNode {
  return Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}
