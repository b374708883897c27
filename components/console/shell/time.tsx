"use client";
import type { ReactNode } from "react";
import { useConsole } from "@/lib/client/use-console";
import { useLocale } from "@/lib/client/use-locale";
import { languageTag } from "@/lib/contracts/locale";

const STYLES = {
  dateTime: { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit" },
  date: { year: "numeric", month: "short", day: "numeric" },
  time: { hour: "2-digit", minute: "2-digit" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** A moment in the site's time zone. Hovering gives it in full. */
export function Time({ at, show = "dateTime" }: { at: string; show?: keyof typeof STYLES }): ReactNode {
  const language = languageTag(useLocale());
  const { timeZone } = useConsole();
  const moment = new Date(at);
  const year = show === "dateTime" && moment.getFullYear() !== new Date().getFullYear() ? "numeric" : undefined;
  return (
    <time
      dateTime={at}
      title={moment.toLocaleString(language, { timeZone, dateStyle: "full", timeStyle: "long" })}
      className="whitespace-nowrap tabular-nums"
    >
      {moment.toLocaleString(language, { timeZone, year, ...STYLES[show] })}
    </time>
  );
}
