"use client";
import type { ReactNode } from "react";
import { useConsole } from "@/lib/client/use-console";
import { useLocale } from "@/lib/client/use-locale";
import { formatWindow } from "@/lib/i18n/format-window";

type Props = { startsAt?: string | null; endsAt?: string | null; timeZone: string };

/** In the site's zone, with the visitor's own time beside it when their clock reads differently. */
export function BookingWindow({ startsAt, endsAt, timeZone }: Props): ReactNode {
  const locale = useLocale();
  const ours = formatWindow(startsAt, endsAt, useConsole().timeZone, locale);
  const theirs = formatWindow(startsAt, endsAt, timeZone, locale);
  return (
    <span className="inline-flex flex-wrap gap-x-2">
      <span>{ours}</span>
      {theirs !== ours && (
        <span className="text-muted">
          {locale === "zh" ? "访客当地时间：" : "Their time: "}
          {theirs} · {timeZone.replaceAll("_", " ")}
        </span>
      )}
    </span>
  );
}
