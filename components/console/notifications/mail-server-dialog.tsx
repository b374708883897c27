"use client";
import { type ChangeEvent, type ReactNode, useState } from "react";
import { PasswordInput } from "@/components/console/account/password-input";
import { Dialog } from "@/components/ui/dialog";
import { DialogForm } from "@/components/ui/dialog-form";
import { EmailInput } from "@/components/ui/email-input";
import { Field, Input, Select } from "@/components/ui/field";
import { fieldError } from "@/lib/client/request-error";
import { saveMailServer } from "@/lib/client/resources/notifications";
import { typedCount } from "@/lib/client/typed-number";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { MailServer } from "@/lib/contracts/mail-account";
import { commonMessages } from "@/lib/i18n/common";
import { notificationMessages } from "@/lib/i18n/notifications";

const USUAL_PORTS = { tls: "465", starttls: "587", none: "25" };

export function MailServerDialog({ saved, onClose }: { saved: MailServer; onClose: () => void }): ReactNode {
  const t = useMessages(notificationMessages);
  const common = useMessages(commonMessages);
  const { host, security, username, from } = saved;
  const [values, setValues] = useState({ host, security, username, from, port: String(saved.port), password: "" });
  const save = useAction(() => saveMailServer({ body: { ...values, port: typedCount(values.port) } }), onClose);

  function bind(name: keyof typeof values): {
    value: string;
    onChange: (event: ChangeEvent<HTMLInputElement>) => void;
  } {
    return { value: values[name], onChange: ({ target }) => setValues({ ...values, [name]: target.value }) };
  }

  function chooseSecurity(chosen: MailServer["security"]): void {
    const isUsual = values.port === USUAL_PORTS[values.security];
    setValues({ ...values, security: chosen, port: isUsual ? USUAL_PORTS[chosen] : values.port });
  }

  return (
    <Dialog title={t.mailServer} onClose={onClose}>
      <DialogForm action={save} submitLabel={common.save} onCancel={onClose}>
        <Field label={t.host} error={fieldError(save.error, "host")}>
          <Input placeholder="smtp.example.com" autoCapitalize="none" spellCheck={false} {...bind("host")} />
        </Field>
        <div className="grid grid-cols-2 gap-4">
          <Field label={t.security}>
            <Select
              value={values.security}
              onChange={({ target }) => chooseSecurity(target.value as MailServer["security"])}
            >
              {Object.entries(t.securities).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </Select>
          </Field>
          <Field label={t.port} error={fieldError(save.error, "port")}>
            <Input inputMode="numeric" {...bind("port")} />
          </Field>
        </div>
        <Field label={t.username} error={fieldError(save.error, "username")}>
          <EmailInput autoComplete="off" {...bind("username")} />
        </Field>
        <Field
          label={t.password}
          hint={saved.hasPassword ? t.keepIfEmpty : t.passwordHint}
          error={fieldError(save.error, "password")}
        >
          <PasswordInput autoComplete="new-password" {...bind("password")} />
        </Field>
        <Field label={t.sender} error={fieldError(save.error, "from")}>
          <EmailInput placeholder={values.username} {...bind("from")} />
        </Field>
      </DialogForm>
    </Dialog>
  );
}
