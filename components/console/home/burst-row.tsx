"use client";
import Link from "next/link";
import type { ReactNode } from "react";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { dismissBurst } from "@/lib/client/resources/inbox";
import { useMessages } from "@/lib/client/use-locale";
import { MOST_IN_BURST, type WaitingItem } from "@/lib/contracts/waiting";
import { homeMessages } from "@/lib/i18n/home";
import { KindIcon, pathOf } from "./request-kinds";

export function BurstRow({ item: { id, burst, text } }: { item: WaitingItem }): ReactNode {
  const t = useMessages(homeMessages);
  return (
    <li className="flex items-center gap-3 pr-2 hover:bg-canvas">
      <Link
        href={pathOf("handoff", id)}
        prefetch={false}
        className="flex min-w-0 flex-1 items-center gap-3 py-2.5 pl-3 -outline-offset-2 sm:pl-4"
      >
        <KindIcon kind="handoff" />
        <span className="flex min-w-0 flex-1 flex-col gap-0.5">
          <span className="font-medium">{t.burst(burst < MOST_IN_BURST ? String(burst) : `${burst}+`)}</span>
          <span className="truncate text-[13px] text-muted">{text}</span>
        </span>
      </Link>
      <ConfirmButton
        small
        question={t.dismissBurstQuestion}
        consequence={t.dismissBurstHint}
        confirmLabel={t.dismissBurst}
        act={() => dismissBurst()}
      >
        {t.dismissBurst}
      </ConfirmButton>
    </li>
  );
}
