"use client";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { useAllowance } from "@/lib/client/resources/connections";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import { DOOR_NAMES } from "@/lib/contracts/doors";
import { allowanceMessages } from "@/lib/i18n/connections";
import { formatDuration } from "@/lib/i18n/format-duration";

const REFRESH_MS = 3_000;
const HAN_BYTES = 3;

/** How much the service still lets staff send, shown before they type. */
export function DoorAllowance({ conversationId }: { conversationId: string }): ReactNode {
  const t = useMessages(allowanceMessages);
  const locale = useLocale();
  const { data, dataUpdatedAt } = useAllowance({ id: conversationId, refreshMs: REFRESH_MS });
  if (!data) return null;
  const { door, state, messages, messagesLeft, messageBytes, closesAt } = data;
  const timeLeft = formatDuration(Math.max(0, Date.parse(closesAt ?? "") - dataUpdatedAt || 0), locale);
  const hint = t.hint(Math.floor(messageBytes / HAN_BYTES / 50) * 50);
  return (
    <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-[13px]">
      <Badge tone={state === "open" ? "good" : "warn"}>{DOOR_NAMES[door][locale]}</Badge>
      {state === "open" ? (
        <>
          <span>{t.open(messagesLeft, messages, timeLeft)}</span>
          <span className="text-muted max-sm:hidden">{hint}</span>
        </>
      ) : (
        <span className="text-warn">{state === "spent" ? t.spent(messages) : t[state]}</span>
      )}
    </p>
  );
}
