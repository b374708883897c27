"use client";
import type { ReactNode } from "react";
import { Loaded } from "@/components/ui/loaded";
import { removeMailServer, saveMailServer, testMailServer, useMailServer } from "@/lib/client/resources/notifications";
import { useMessages } from "@/lib/client/use-locale";
import { notificationMessages } from "@/lib/i18n/notifications";
import { MailAccountCard } from "./mail-account-card";

export function MailServerCard(): ReactNode {
  const t = useMessages(notificationMessages);
  return (
    <Loaded query={useMailServer()}>
      {(saved) => (
        <MailAccountCard
          form={{
            title: t.mailServer,
            protocol: "smtp",
            saved,
            address: { label: t.sender, field: "from", saved: saved.from },
            save: (account, from) => saveMailServer({ body: { ...account, from } }),
          }}
          source={saved.source}
          description={saved.source === "environment" ? t.fromEnvironment : t.mailServerHint}
          setLabel={t.setMailServer}
          removal={{
            question: t.removeMailServer,
            consequence: t.removeMailServerConsequence,
            act: () => removeMailServer(),
          }}
          test={testMailServer}
        />
      )}
    </Loaded>
  );
}
