"use client";
import clsx from "clsx";
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { useMessages } from "@/lib/client/use-locale";
import { commonMessages } from "@/lib/i18n/common";
import { type Tone, TONES } from "./badge";
import { Button } from "./button";

export function Notice({
  tone = "accent",
  action,
  children,
}: {
  tone?: Tone;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      role={tone === "bad" ? "alert" : "status"}
      className={clsx(
        "flex flex-wrap items-center justify-between gap-x-4 gap-y-2 rounded-lg px-3 py-2.5",
        TONES[tone],
      )}
    >
      <div className="min-w-0 flex-1 basis-56 wrap-anywhere">{children}</div>
      {action && <div className="flex gap-2 text-ink">{action}</div>}
    </div>
  );
}

/** Shows nothing when there is no error. */
export function ErrorNotice({ error, onRetry }: { error: Error | null; onRetry?: () => void }): ReactNode {
  const t = useMessages(commonMessages);
  if (!error) return null;
  const retry = onRetry && (
    <Button small onClick={() => onRetry()}>
      {t.retry}
    </Button>
  );
  return (
    <Notice tone="bad" action={retry}>
      {error.message}
    </Notice>
  );
}

export function Loading(): ReactNode {
  return (
    <p role="status" className="flex items-center justify-center gap-2 py-12 text-muted">
      <LoaderCircle aria-hidden className="size-4 animate-spin" />
      {useMessages(commonMessages).loading}
    </p>
  );
}
