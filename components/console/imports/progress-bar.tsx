"use client";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useMessages } from "@/lib/client/use-locale";
import { importMessages } from "@/lib/i18n/imports";

/** With no total yet, it only shows that something is going on. */
export function ProgressBar({ done, total }: { done: number; total: number }): ReactNode {
  const t = useMessages(importMessages);
  const percent = total > 0 ? Math.floor((100 * done) / total) : undefined;
  return (
    <div className="flex flex-col gap-1.5">
      <div
        role="progressbar"
        aria-label={t.progress}
        aria-valuenow={percent}
        className="h-2 overflow-hidden rounded-full bg-raised"
      >
        <div
          className={clsx("h-full rounded-full bg-accent transition-[width] duration-700", !percent && "animate-pulse")}
          style={{ width: `${Math.max(percent ?? 0, 4)}%` }}
        />
      </div>
      <p className="text-[13px] text-muted tabular-nums">{total > 0 ? t.read(done, total) : t.looking}</p>
    </div>
  );
}
