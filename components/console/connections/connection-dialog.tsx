"use client";
import { Fragment, type ReactNode, useState } from "react";
import { Checkbox } from "@/components/ui/checkbox";
import { Dialog } from "@/components/ui/dialog";
import { DialogForm } from "@/components/ui/dialog-form";
import { Field, Input } from "@/components/ui/field";
import { fieldError } from "@/lib/client/request-error";
import { changeConnection, createConnection } from "@/lib/client/resources/connections";
import { useAction } from "@/lib/client/use-action";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import { type Connection, type ConnectionSettings, connectionSettings } from "@/lib/contracts/connections";
import { type Door, DOOR_NAMES } from "@/lib/contracts/doors";
import { commonMessages } from "@/lib/i18n/common";
import { connectionGuides, connectionMessages } from "@/lib/i18n/connections";
import { Steps } from "./steps";

type Props = { door: Door; connection?: Connection; onClose: () => void };

/** Null drops what is stored. */
type Values = Record<string, string | null>;

export function ConnectionDialog({ door, connection, onClose }: Props): ReactNode {
  const t = useMessages(connectionMessages);
  const common = useMessages(commonMessages);
  const guide = useMessages(connectionGuides)[door];
  const service = DOOR_NAMES[door][useLocale()];
  // A guide's first field is the account's id, which cannot change.
  const [accountField = ""] = Object.keys(guide.fields);
  const [values, setValues] = useState<Values>({
    [accountField]: connection?.account ?? "",
    apiBase: connection?.apiBase ?? "",
  });
  const save = useAction((_input: void, keys) => {
    const given = Object.fromEntries(Object.entries(values).filter(([, value]) => value?.trim() !== ""));
    return connection
      ? changeConnection({ id: connection.id, body: { apiBase: null, ...given } })
      : createConnection({ body: { type: door, ...given } as ConnectionSettings, keys });
  }, onClose);
  const fields = { ...guide.fields, apiBase: { label: t.apiBase, hint: t.apiBaseHint } };
  return (
    <Dialog title={connection ? t.edit(connection.account) : t.connectTo(service)} onClose={onClose}>
      <DialogForm action={save} submitLabel={common.save} onCancel={onClose}>
        {!connection && <Steps steps={[...guide.before, t.enterKeys]} />}
        {Object.entries(fields).map(([name, { label, hint }]) => {
          const isKept = connection?.stored.includes(name) && name !== accountField && name !== "apiBase";
          return (
            <Fragment key={name}>
              <Field label={label} hint={isKept ? t.keepIfEmpty : hint} error={fieldError(save.error, name)}>
                <Input
                  autoComplete="off"
                  autoCapitalize="none"
                  spellCheck={false}
                  disabled={values[name] === null || (connection && name === accountField)}
                  value={values[name] ?? ""}
                  onChange={({ target }) => setValues({ ...values, [name]: target.value })}
                />
              </Field>
              {isKept && isOptional(door, name) && (
                <Checkbox
                  label={t.drop(label)}
                  checked={values[name] === null}
                  onChange={(dropped) => setValues({ ...values, [name]: dropped ? null : "" })}
                />
              )}
            </Fragment>
          );
        })}
      </DialogForm>
    </Dialog>
  );
}

function isOptional(door: Door, name: string): boolean {
  const issues = connectionSettings.safeParse({ type: door }).error?.issues ?? [];
  return !issues.some(({ path }) => path[0] === name);
}
