"use client";
import { type ReactNode, useState } from "react";
import { ShownOnce } from "@/components/console/team/shown-once";
import { Checkbox } from "@/components/ui/checkbox";
import { Dialog } from "@/components/ui/dialog";
import { DialogForm } from "@/components/ui/dialog-form";
import { Field, Input, Select } from "@/components/ui/field";
import { fieldError } from "@/lib/client/request-error";
import { changeChannel, createChannel } from "@/lib/client/resources/notifications";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import {
  type Channel,
  CHANNEL_TYPES,
  type ChannelChange,
  type ChannelType,
  EVENT_TYPES,
  SIGNED_TYPES,
} from "@/lib/contracts/notifications";
import { commonMessages } from "@/lib/i18n/common";
import { notificationMessages } from "@/lib/i18n/notifications";
import { EventChoices } from "./event-choices";

/** A null secret drops the stored one. */
type Values = Pick<Channel, "type" | "name" | "events"> & { target: string; secret: string | null };

const VERBATIM = { autoComplete: "off", autoCapitalize: "none", spellCheck: false };

export function ChannelDialog({ channel, onClose }: { channel?: Channel; onClose: () => void }): ReactNode {
  const t = useMessages(notificationMessages);
  const common = useMessages(commonMessages);
  const [values, setValues] = useState(() => initialValues(channel));
  const change = (more: Partial<Values>): void => setValues({ ...values, ...more });
  const save = useAction(
    (_input: void, keys) =>
      channel ? changeChannel({ id: channel.id, body: changesIn(values) }) : createChannel({ body: values, keys }),
    (saved) => !saved.secret && onClose(),
  );
  const { type } = values;
  const isKept = channel && type !== "email";
  const newSecretHint = type === "webhook" ? t.generatedIfEmpty : t.robotSecretHint;
  return (
    <Dialog title={channel ? t.editChannel(channel.name || t.types[type]) : t.addChannel} onClose={onClose}>
      {save.data?.secret ? (
        <ShownOnce advice={t.secretOnce} value={save.data.secret} onDone={onClose} />
      ) : (
        <DialogForm action={save} submitLabel={channel ? common.save : common.add} onCancel={onClose}>
          {!channel && (
            <Field label={t.type}>
              <Select value={type} onChange={({ target }) => change({ type: target.value as ChannelType })}>
                {CHANNEL_TYPES.map((each) => (
                  <option key={each} value={each}>
                    {t.types[each]}
                  </option>
                ))}
              </Select>
            </Field>
          )}
          <Field
            label={type === "email" ? t.recipients : t.address}
            hint={isKept ? t.keepIfEmpty : t.targetHints[type]}
            error={fieldError(save.error, "target")}
          >
            <Input
              {...VERBATIM}
              placeholder={channel?.target ?? undefined}
              value={values.target}
              onChange={({ target }) => change({ target: target.value })}
            />
          </Field>
          {SIGNED_TYPES.includes(type) && (
            <Field
              label={t.secret}
              hint={channel?.hasSecret ? t.keepIfEmpty : newSecretHint}
              error={fieldError(save.error, "secret")}
            >
              <Input
                {...VERBATIM}
                disabled={values.secret === null}
                value={values.secret ?? ""}
                onChange={({ target }) => change({ secret: target.value })}
              />
            </Field>
          )}
          {channel?.hasSecret && (
            <Checkbox
              label={type === "webhook" ? t.replaceSecret : t.removeSecret}
              checked={values.secret === null}
              onChange={(dropped) => change({ secret: dropped ? null : "" })}
            />
          )}
          <Field label={t.name} error={fieldError(save.error, "name")}>
            <Input value={values.name} onChange={({ target }) => change({ name: target.value })} />
          </Field>
          <EventChoices
            chosen={values.events}
            error={fieldError(save.error, "events")}
            onChange={(events) => change({ events })}
          />
        </DialogForm>
      )}
    </Dialog>
  );
}

function initialValues(channel: Channel | undefined): Values {
  const { type = "email", name = "", events = [...EVENT_TYPES], target } = channel ?? {};
  return { type, name, events, target: type === "email" ? (target ?? "") : "", secret: "" };
}

function changesIn({ name, events, target, secret }: Values): ChannelChange {
  return {
    name,
    events,
    target: target.trim() || undefined,
    secret: secret === null ? null : secret.trim() || undefined,
  };
}
