"use client";
import type { ReactNode } from "react";
import { KEYS_ARE_OFF } from "@/components/console/shell/use-single-keys";
import { Checkbox } from "@/components/ui/checkbox";
import { Dialog } from "@/components/ui/dialog";
import { useStored, writeStored } from "@/lib/client/console-storage";
import { useMessages } from "@/lib/client/use-locale";
import { inboxMessages } from "@/lib/i18n/inbox";
import { COMMANDS, KEYS } from "./use-keys";

export function KeysDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(inboxMessages);
  const isOff = Boolean(useStored(KEYS_ARE_OFF));
  return (
    <Dialog title={t.commands.keys} onClose={onClose}>
      <KeyList keys={COMMANDS.map((command) => [KEYS[command].toUpperCase(), t.commands[command]])} />
      <h3 className="text-xs font-medium text-muted">{t.inReplyBox}</h3>
      <KeyList keys={Object.entries(t.boxKeys)} />
      <Checkbox label={t.useKeys} checked={!isOff} onChange={(isOn) => writeStored(KEYS_ARE_OFF, isOn ? "" : "off")} />
    </Dialog>
  );
}

function KeyList({ keys }: { keys: [key: string, does: string][] }): ReactNode {
  return (
    <dl className="flex flex-col gap-1.5">
      {keys.map(([key, does]) => (
        <div key={key} className="flex items-center justify-between gap-4">
          <dt>{does}</dt>
          <dd>
            <kbd className="inline-block min-w-6 rounded border bg-raised px-1.5 text-center font-sans text-xs leading-5">
              {key}
            </kbd>
          </dd>
        </div>
      ))}
    </dl>
  );
}
