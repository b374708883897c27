"use client";
import { Bot, ClipboardList } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/badge";
import { useMessages } from "@/lib/client/use-locale";
import type { Booking, BookingStatus } from "@/lib/contracts/bookings";
import { bookingMessages } from "@/lib/i18n/bookings";

const STATUS_TONES: Record<BookingStatus, Tone> = { new: "accent", contacted: "good", closed: "neutral", spam: "bad" };

export function BookingBadges({ booking: { status, source, openLeads } }: { booking: Booking }): ReactNode {
  const t = useMessages(bookingMessages);
  return (
    <>
      <Badge tone={STATUS_TONES[status]}>{t.statuses[status]}</Badge>
      <Badge>
        {source === "assistant" ? <Bot aria-hidden /> : <ClipboardList aria-hidden />}
        {t.sources[source]}
      </Badge>
      {openLeads > 0 && <Badge tone="warn">{t.wantsChange}</Badge>}
    </>
  );
}
