"use client";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useConnections } from "@/lib/client/resources/connections";
import { useConsole } from "@/lib/client/use-console";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import { DOOR_NAMES } from "@/lib/contracts/doors";
import { connectionMessages } from "@/lib/i18n/connections";

/** A connection that cannot fetch shows nowhere else: its messages never reach the inbox. */
export function ConnectionProblemsNotice(): ReactNode {
  const t = useMessages(connectionMessages);
  const locale = useLocale();
  const { items } = useConnections({ enabled: useConsole().staff.role === "admin", refreshMs: 30_000 });
  // An account that is known to be unverified is as well as it can be.
  const broken = items?.find(({ problem, canSend, stored }) => problem && (canSend || stored.length === 0));
  if (!broken) return null;
  const settings = (
    <ButtonLink small href="/admin/settings/wechat">
      {t.openSettings}
    </ButtonLink>
  );
  return (
    <Notice tone="bad" action={settings}>
      <p className="font-medium">
        {DOOR_NAMES[broken.type][locale]} · {t.states.problem}
      </p>
      <p className="text-[13px]">{broken.problem}</p>
    </Notice>
  );
}
