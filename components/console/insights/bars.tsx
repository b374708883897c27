"use client";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useLocale } from "@/lib/client/use-locale";
import { languageTag } from "@/lib/contracts/locale";

export type Bar = { label: string; value: number; colour: string; note?: string };

/** Every figure is written out, so the bars add nothing that a screen reader misses. */
export function Bars({ bars, whole }: { bars: Bar[]; whole: number }): ReactNode {
  const language = languageTag(useLocale());
  return (
    <ul className="flex flex-col gap-2.5 text-[13px]">
      {bars.map(({ label, value, colour, note }, at) => (
        <li key={at}>
          <p className="flex items-baseline gap-2">
            <span className="line-clamp-2 min-w-0 flex-1 wrap-anywhere">{label}</span>{" "}
            <span className="font-medium tabular-nums">{value.toLocaleString(language)}</span>{" "}
            {note !== undefined && <span className="w-9 text-right text-xs text-muted tabular-nums">{note}</span>}
          </p>
          <div aria-hidden className="mt-1 h-1.5 overflow-hidden rounded-full bg-raised">
            <div
              className={clsx("h-full rounded-full", colour, value > 0 && "min-w-1")}
              style={{ width: `${whole > 0 ? (100 * value) / whole : 0}%` }}
            />
          </div>
        </li>
      ))}
    </ul>
  );
}
