"use client";
import type { ReactNode } from "react";
import { WaitBadge } from "@/components/console/home/wait-badge";
import { Avatar } from "@/components/console/people/avatar";
import { PersonName } from "@/components/console/people/person-name";
import { Time } from "@/components/console/shell/time";
import { Badge } from "@/components/ui/badge";
import { Row } from "@/components/ui/rows";
import { useMessages } from "@/lib/client/use-locale";
import type { InboxItem } from "@/lib/contracts/inbox";
import { inboxMessages } from "@/lib/i18n/inbox";

export function InboxRow({ item }: { item: InboxItem }): ReactNode {
  const t = useMessages(inboxMessages);
  return (
    <Row href={`/admin/inbox/${item.id}`}>
      <Avatar who={item} />
      <span className="flex min-w-0 flex-1 flex-col gap-0.5">
        <span className="flex items-center justify-between gap-3">
          <PersonName who={item} />
          {item.waitingSince ? (
            <WaitBadge since={item.waitingSince} />
          ) : (
            <span className="text-xs text-muted">
              <Time at={item.lastMessageAt} />
            </span>
          )}
        </span>
        <span className="flex items-center justify-between gap-3">
          <span className="truncate text-[13px] text-muted">
            {item.opening}
            {item.lastWords && !item.lastWords.startsWith(item.opening) && ` … ${item.lastWords}`}
          </span>
          {item.takenOverBy && <Badge tone="accent">{t.heldBy(item.takenOverBy)}</Badge>}
        </span>
      </span>
    </Row>
  );
}
