"use client";
import clsx from "clsx";
import { Mail, Pencil, TriangleAlert, UserRound } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useEffect, useRef } from "react";
import { UrgentBadge } from "@/components/console/home/urgent-badge";
import { WaitBadge } from "@/components/console/home/wait-badge";
import { useNameOf } from "@/components/console/people/use-name-of";
import type { KeptRow } from "@/components/console/shell/kept-rows";
import { Time } from "@/components/console/shell/time";
import { Badge } from "@/components/ui/badge";
import { useMessages } from "@/lib/client/use-locale";
import type { InboxItem } from "@/lib/contracts/inbox";
import { deliveryMessages } from "@/lib/i18n/delivery";
import { inboxMessages } from "@/lib/i18n/inbox";
import { DoorBadge } from "./door-badge";
import type { InboxList } from "./use-inbox-list";
import { useUnsentReply } from "./use-unsent-reply";

export function InboxRow({ row, inbox }: { row: KeptRow<InboxItem>; inbox: InboxList }): ReactNode {
  const t = useMessages(inboxMessages);
  const delivery = useMessages(deliveryMessages);
  const { item } = row;
  const name = useNameOf()(item);
  const [unsent] = useUnsentReply(item.id);
  const isOpen = item.id === inbox.openId;
  const since = row.isGone ? null : (item.waitingSince ?? item.messageWaitsSince);
  const wasHandled = !since && inbox.handler.handled.some(({ id }) => id === item.id);
  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isOpen) element.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);

  return (
    <li
      ref={element}
      className={clsx("flex", isOpen ? "bg-canvas shadow-[inset_3px_0_var(--color-accent)]" : "hover:bg-canvas")}
    >
      <label className="flex shrink-0 pt-3 pr-2.5 pl-5">
        <input
          type="checkbox"
          aria-label={t.select(name)}
          className="size-4 accent-accent"
          checked={inbox.selected.includes(item.id)}
          onChange={() => inbox.toggle(item.id)}
        />
      </label>
      <Link
        href={inbox.addressOf(item.id)}
        prefetch={false}
        aria-current={isOpen || undefined}
        className="flex min-w-0 flex-1 flex-col gap-1 py-2.5 pr-3 -outline-offset-2"
        // By the second half of a double click, another row may have moved here.
        onClick={(event) => event.detail > 1 && event.preventDefault()}
        onNavigate={(event) => {
          event.preventDefault();
          if (!isOpen) inbox.open(item.id);
        }}
      >
        <span className="flex h-5 items-center gap-1.5">
          <span className={clsx("truncate", since ? "font-semibold" : "font-medium")}>{name}</span>
          {item.presence === "here" && !item.door && (
            <span
              role="img"
              aria-label={delivery.here}
              title={delivery.here}
              className="size-2 shrink-0 rounded-full bg-good"
            />
          )}
          <span className="ml-auto flex shrink-0 items-center gap-1 text-xs text-muted">
            {since && !item.waitingSince && <Mail role="img" aria-label={t.leads} className="size-3.5" />}
            {since ? (
              <WaitBadge since={since} />
            ) : wasHandled ? (
              <Badge tone="good">{t.handled}</Badge>
            ) : (
              <Time at={item.lastMessageAt} />
            )}
          </span>
        </span>
        <span className="truncate text-[13px] text-muted">{item.lastWords || item.opening}</span>
        <span className="flex min-w-0 gap-1 overflow-hidden empty:hidden">
          {item.urgent && !row.isGone && <UrgentBadge />}
          {item.undelivered && (
            <Badge tone="bad">
              <TriangleAlert aria-hidden />
              {delivery.undelivered}
            </Badge>
          )}
          <DoorBadge door={item.door} />
          {item.assignee ? (
            <Badge>
              <UserRound aria-hidden />
              {item.assignee.name}
            </Badge>
          ) : (
            item.takenOverBy && <Badge tone="accent">{t.heldBy(item.takenOverBy)}</Badge>
          )}
          {unsent && !isOpen && (
            <Badge tone="accent">
              <Pencil aria-hidden />
              {t.unsent}
            </Badge>
          )}
        </span>
      </Link>
    </li>
  );
}
