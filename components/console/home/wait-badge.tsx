"use client";
import { Flag, Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { useSettings } from "@/lib/client/resources/settings";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import { formatTimeBetween } from "@/lib/i18n/format-duration";
import { homeMessages } from "@/lib/i18n/home";
import { useNow } from "./use-now";

/** How long someone has waited, flagged once it is past the owner's time. */
export function WaitBadge({ since }: { since: string }): ReactNode {
  const t = useMessages(homeMessages);
  const now = useNow();
  const time = formatTimeBetween(since, now, useLocale());
  const limitMinutes = useSettings().data?.remindAfterMinutes ?? Infinity;
  const isOverdue = now - Date.parse(since) >= limitMinutes * 60_000;
  return (
    <Badge tone={isOverdue ? "bad" : "warn"}>
      {isOverdue ? <Flag aria-hidden /> : <Hourglass aria-hidden />}
      {isOverdue ? t.overdue(time) : t.waiting(time)}
    </Badge>
  );
}
