"use client";
import { Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Time } from "@/components/console/shell/time";
import { Badge, type Tone } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { CopyBox } from "@/components/ui/copy-box";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { removeConnection, testConnection } from "@/lib/client/resources/connections";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { Connection } from "@/lib/contracts/connections";
import { commonMessages } from "@/lib/i18n/common";
import { connectionGuides, connectionMessages } from "@/lib/i18n/connections";
import { Steps } from "./steps";

const TONES = { problem: "bad", receiving: "good", verified: "accent", new: "warn" } satisfies Record<string, Tone>;

export function ConnectionPanel({ connection, onEdit }: { connection: Connection; onEdit: () => void }): ReactNode {
  const t = useMessages(connectionMessages);
  const common = useMessages(commonMessages);
  const { id, type, account, callbackUrl, canSend, problem, verifiedAt, receivedAt } = connection;
  const guide = useMessages(connectionGuides)[type];
  const test = useAction(() => testConnection({ id }));
  const [startsOpen] = useState(!receivedAt);
  const state = problem ? "problem" : receivedAt ? "receiving" : verifiedAt ? "verified" : "new";
  const callback = (
    <div className="flex flex-col gap-2">
      {guide.callback}
      <CopyBox value={callbackUrl} />
      {state === "new" && <p className="text-[13px] text-muted">{t.ifRefused}</p>}
    </div>
  );

  function edit(): void {
    test.reset();
    onEdit();
  }

  return (
    <section aria-label={account} className="flex flex-col gap-3 rounded-lg border p-3">
      <div className="flex flex-wrap items-center gap-2">
        <span className="font-medium wrap-anywhere">{account}</span>
        <Badge tone={TONES[state]}>{t.states[state]}</Badge>
        <div className="ml-auto flex gap-1">
          <Button small busy={test.isPending} onClick={() => test.mutate()}>
            {t.test}
          </Button>
          <Button small variant="ghost" aria-label={t.edit(account)} onClick={edit}>
            <Pencil aria-hidden />
          </Button>
          <ConfirmButton
            small
            variant="ghost"
            aria-label={t.remove(account)}
            question={t.remove(account)}
            consequence={t.removeConsequence}
            confirmLabel={common.remove}
            act={() => removeConnection({ id })}
          >
            <Trash2 aria-hidden />
          </ConfirmButton>
        </div>
      </div>
      {receivedAt && (
        <p className="text-[13px] text-muted">
          {t.lastMessage} <Time at={receivedAt} />
        </p>
      )}
      <ErrorNotice error={test.error} />
      {problem && <Notice tone="bad">{problem}</Notice>}
      {!problem && !canSend && <Notice tone="warn">{t.answerOnly}</Notice>}
      {!problem && test.data?.problem === null && (
        <Notice tone={canSend ? "good" : "neutral"}>{canSend ? t.works : t.nothingToTest}</Notice>
      )}
      <details open={startsOpen}>
        <summary className="cursor-pointer py-1 font-medium">{t.steps}</summary>
        <div className="pt-2">
          <Steps steps={[callback, ...guide.after]} />
        </div>
      </details>
    </section>
  );
}
