"use client";
import { Check } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { PersonName } from "@/components/console/people/person-name";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { useMessages } from "@/lib/client/use-locale";
import type { WaitingItem } from "@/lib/contracts/waiting";
import { homeMessages } from "@/lib/i18n/home";
import { inboxMessages } from "@/lib/i18n/inbox";
import { KindIcon, pathOf } from "./request-kinds";
import { UrgentBadge } from "./urgent-badge";
import { WaitBadge } from "./wait-badge";

type Props = { item: WaitingItem; isHandled: boolean; onHandle: () => void };

export function WaitingRow({ item, isHandled, onHandle }: Props): ReactNode {
  const t = useMessages(homeMessages);
  const inbox = useMessages(inboxMessages);
  return (
    <li className="flex items-center hover:bg-canvas">
      <Link
        href={pathOf(item.type, item.id)}
        prefetch={false}
        className="flex min-w-0 flex-1 items-center gap-3 py-2.5 pl-3 -outline-offset-2 sm:pl-4"
      >
        <KindIcon kind={item.type} />
        <span className="flex min-w-0 flex-1 flex-col gap-0.5">
          <span className="flex items-center justify-between gap-3">
            <PersonName who={item} />
            {isHandled ? <Badge tone="good">{inbox.handled}</Badge> : <WaitBadge since={item.since} />}
          </span>
          <span className="truncate text-[13px] text-muted">
            {item.urgent && !isHandled && (
              <span className="mr-1.5 inline-flex align-top">
                <UrgentBadge />
              </span>
            )}
            <span className="font-medium">{item.unconfirmed ? t.unconfirmed : t.types[item.type]}</span> · {item.text}
          </span>
        </span>
      </Link>
      <span className="flex w-12 shrink-0 justify-center">
        {/* A booking's wait ends on its own page, with a follow-up or a status. */}
        {item.type !== "booking" && (
          <Button
            small
            aria-label={inbox.markHandled}
            title={inbox.markHandled}
            disabled={isHandled}
            onClick={onHandle}
          >
            <Check aria-hidden />
          </Button>
        )}
      </span>
    </li>
  );
}
