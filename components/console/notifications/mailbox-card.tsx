"use client";
import type { ReactNode } from "react";
import { Time } from "@/components/console/shell/time";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { removeMailbox, saveMailbox, testMailbox, useMailbox } from "@/lib/client/resources/mail";
import { useMailServer } from "@/lib/client/resources/notifications";
import { useMessages } from "@/lib/client/use-locale";
import { mailMessages } from "@/lib/i18n/mail";
import { MailAccountCard } from "./mail-account-card";

export function MailboxCard(): ReactNode {
  const t = useMessages(mailMessages);
  const sender = useMailServer().data?.from;
  return (
    <Loaded query={useMailbox({ refreshMs: 5_000 })}>
      {(saved) => (
        <MailAccountCard
          form={{
            title: t.mailbox,
            protocol: "imap",
            saved,
            address: { label: t.mailboxAddress, field: "address", saved: saved.address },
            save: (account, address) => saveMailbox({ body: { ...account, address } }),
          }}
          source={saved.source}
          description={t.mailboxHint}
          setLabel={t.setMailbox}
          removal={{ question: t.removeMailbox, consequence: t.removeMailboxConsequence, act: () => removeMailbox() }}
          test={testMailbox}
          cause={saved.cause}
        >
          {sender && !sender.toLowerCase().includes(saved.address) && (
            <Notice tone="warn">{t.bouncesGoElsewhere(sender)}</Notice>
          )}
          <p className="text-[13px] text-muted">
            {saved.checkedAt ? (
              <>
                {t.lastRead} <Time at={saved.checkedAt} />
              </>
            ) : (
              t.notReadYet
            )}
          </p>
        </MailAccountCard>
      )}
    </Loaded>
  );
}
