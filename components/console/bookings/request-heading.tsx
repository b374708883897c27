"use client";
import type { ReactNode } from "react";
import { Time } from "@/components/console/shell/time";

/** Who asked, and when. On a phone the first wraps and the time keeps its corner. */
export function RequestHeading({ at, children }: { at: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex items-baseline justify-between gap-3">
      <div className="flex min-w-0 flex-wrap items-center gap-x-2 gap-y-1">{children}</div>
      <span className="shrink-0 text-[13px] text-muted">
        <Time at={at} />
      </span>
    </div>
  );
}
