"use client";
import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { pathOf } from "@/components/console/home/request-kinds";
import { useNow } from "@/components/console/home/use-now";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { PersonProfile } from "@/lib/contracts/people";
import type { TimelineItem } from "@/lib/contracts/timeline";
import type { WaitingItem } from "@/lib/contracts/waiting";
import { formatTimeBetween } from "@/lib/i18n/format-duration";
import { timelineMessages } from "@/lib/i18n/timeline";
import { RailRow } from "./rail-row";

type Wait = Pick<WaitingItem, "type" | "id" | "since">;

/** The present moment, with whatever this person is still waiting for. */
export function TimelineEnd({ items, profile }: { items: TimelineItem[]; profile: PersonProfile }): ReactNode {
  const t = useMessages(timelineMessages);
  const locale = useLocale();
  const now = useNow();
  const waits: Wait[] = [
    ...items.filter((item) => !isJoinedToOneOf(items, item)).flatMap(waitOf),
    ...profile.waitingConversations.map(({ id, waitingSince }): Wait => ({ type: "handoff", id, since: waitingSince })),
  ].sort((one, other) => one.since.localeCompare(other.since));
  const dot = waits.length > 0 ? "bg-warn ring-warn-soft" : "bg-good ring-good-soft";
  return (
    <RailRow aside={t.now} node={<span className={clsx("size-2.5 rounded-full ring-4", dot)} />} rail="none">
      {waits.length === 0 && <p className="leading-8 text-muted">{t.nothingWaiting}</p>}
      <div className="flex flex-col gap-1.5">
        {waits.map(({ type, id, since }) => (
          <Link
            key={id}
            href={pathOf(type, id)}
            prefetch={false}
            className="flex items-center justify-between gap-2 rounded-lg bg-warn-soft px-3 py-1.5 font-medium text-warn hover:underline"
          >
            {t.stillWaiting[type](formatTimeBetween(since, now, locale))}
            <ChevronRight aria-hidden className="size-4 shrink-0" />
          </Link>
        ))}
      </div>
    </RailRow>
  );
}

function isJoinedToOneOf(items: TimelineItem[], item: TimelineItem): boolean {
  return item.type === "lead" && items.some(({ id }) => id === item.joinedTo);
}

function waitOf(item: TimelineItem): Wait[] {
  const isWaiting =
    (item.type === "booking" && item.status === "new" && !item.firstFollowUpAt) ||
    (item.type === "lead" && !item.handledAt);
  return isWaiting ? [{ type: item.type, id: item.id, since: item.at }] : [];
}
