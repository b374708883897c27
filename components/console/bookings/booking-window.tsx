"use client";
import type { ReactNode } from "react";
import { useConsole } from "@/lib/client/use-console";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import { bookingMessages } from "@/lib/i18n/bookings";
import { formatWindow } from "@/lib/i18n/format-window";

type Props = { startsAt?: string | null; endsAt?: string | null; timeZone: string };

/** In the site's zone, with the visitor's own time beside it when their clock reads differently. */
export function BookingWindow({ startsAt, endsAt, timeZone }: Props): ReactNode {
  const t = useMessages(bookingMessages);
  const locale = useLocale();
  const ours = formatWindow(startsAt, endsAt, useConsole().timeZone, locale);
  const theirs = formatWindow(startsAt, endsAt, timeZone, locale);
  return (
    <span className="inline-flex flex-wrap gap-x-2">
      <span>{ours}</span>
      {theirs !== ours && (
        <span className="text-muted">
          {t.theirTime(theirs)} · {timeZone.replaceAll("_", " ")}
        </span>
      )}
    </span>
  );
}
