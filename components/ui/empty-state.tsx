"use client";

import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

type EmptyProps = { icon: LucideIcon; title: string; hint: string; action?: ReactNode };

/** The hint says what to do next. */
export function EmptyState({ icon: Icon, title, hint, action }: EmptyProps): ReactNode {
  return (
    <div className="flex flex-col items-center gap-1.5 rounded-lg border border-dashed px-6 py-12 text-center">
      <Icon aria-hidden className="mb-1 size-6 text-muted" />
      <p className="font-medium">{title}</p>
      <p className="max-w-sm text-muted">{hint}</p>
      {action && <div className="mt-3 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
