"use client";
import type { ReactNode } from "react";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { Switch } from "@/components/ui/switch";
import { useMailServer } from "@/lib/client/resources/notifications";
import { saveSettings, useSettings } from "@/lib/client/resources/settings";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import { mailMessages } from "@/lib/i18n/mail";

export function ReceiptsCard(): ReactNode {
  const t = useMessages(mailMessages);
  const settings = useSettings().data;
  const hasNoServer = useMailServer().data?.source === "none";
  const save = useAction((emailReceipts: boolean) => saveSettings({ body: { emailReceipts } }));
  const isOn = (save.isPending ? save.variables : settings?.emailReceipts) ?? false;
  return (
    <Card>
      <Switch label={t.receipts} hint={t.receiptsHint} checked={isOn} disabled={!settings} onChange={save.mutate} />
      {isOn && hasNoServer && <Notice tone="warn">{t.receiptsNeedServer}</Notice>}
      <ErrorNotice error={save.error} />
    </Card>
  );
}
