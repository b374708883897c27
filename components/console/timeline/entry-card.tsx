"use client";
import clsx from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { KINDS } from "@/components/console/home/request-kinds";
import { Time } from "@/components/console/shell/time";
import { useMessages } from "@/lib/client/use-locale";
import type { TimelineItem } from "@/lib/contracts/timeline";
import { timelineMessages } from "@/lib/i18n/timeline";

type Props = {
  item: Pick<TimelineItem, "type" | "at">;
  /** Where it came from, or who wrote it. */
  origin?: string;
  links: { href: string; label: string }[];
  children: ReactNode;
};

export function EntryCard({ item: { type, at }, origin, links, children }: Props): ReactNode {
  const t = useMessages(timelineMessages);
  const isChat = type === "message";
  return (
    <article className={clsx("overflow-hidden rounded-lg border", !isChat && "shadow-xs")}>
      <header
        className={clsx(
          "flex min-h-8 flex-wrap items-center gap-x-2 px-3 py-1 text-[13px]",
          isChat ? "bg-canvas text-muted" : KINDS[type].colours,
        )}
      >
        <h3 className="font-semibold">{t.kinds[type]}</h3>
        {origin && <span className="wrap-anywhere">{origin}</span>}
        <span className="text-xs sm:hidden">
          <Time at={at} show="time" />
        </span>
        <span className="ml-auto flex gap-3 text-xs">
          {links.map(({ href, label }) => (
            <Link
              key={href}
              href={href}
              prefetch={false}
              className="py-1 underline decoration-current/30 underline-offset-2 hover:decoration-current"
            >
              {label}
            </Link>
          ))}
        </span>
      </header>
      <div className="flex flex-col gap-2 px-3 py-2.5">{children}</div>
    </article>
  );
}
