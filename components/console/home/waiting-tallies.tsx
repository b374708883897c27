"use client";
import clsx from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { useMessages } from "@/lib/client/use-locale";
import { homeMessages } from "@/lib/i18n/home";
import { KindIcon } from "./request-kinds";
import { capped, useLiveWaitingCounts } from "./use-waiting-counts";

const QUEUES = [
  { kind: "booking", href: "/admin/bookings?status=new" },
  { kind: "lead", href: "/admin/leads" },
  { kind: "handoff", href: "/admin/inbox?view=waiting" },
] as const;

export function WaitingTallies(): ReactNode {
  const t = useMessages(homeMessages);
  const counts = useLiveWaitingCounts();
  return (
    <div className="grid grid-cols-3 gap-2 sm:gap-3">
      {QUEUES.map(({ kind, href }) => {
        const tally = counts?.[kind];
        return (
          <Link
            key={kind}
            href={href}
            prefetch={false}
            className="flex items-start justify-between gap-2 rounded-lg border p-3 hover:bg-canvas sm:p-4"
          >
            <span className="flex h-full flex-col gap-0.5">
              <span className="flex-1 text-[13px] text-muted">{t.tallies[kind]}</span>
              <span className="text-2xl font-semibold tabular-nums">{tally ? capped(tally.waiting) : "–"}</span>
              <span className={clsx("min-h-4 text-xs", tally?.overdue ? "font-medium text-bad" : "text-muted")}>
                {tally && (tally.overdue > 0 ? t.overdueCount(capped(tally.overdue)) : t.noneOverdue)}
              </span>
            </span>
            <KindIcon kind={kind} className="max-sm:hidden" />
          </Link>
        );
      })}
    </div>
  );
}
