"use client";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { Insights } from "@/lib/contracts/insights";
import { languageTag } from "@/lib/contracts/locale";
import { insightsMessages } from "@/lib/i18n/insights";
import { type Column, columnsOf, type Series, total } from "./day-columns";

const COLOURS = { answers: "bg-good/80", stops: "bg-[#e0a030]", handoffs: "bg-accent", tokens: "bg-accent" };

/** Stacked columns, with the same figures as a table below. */
export function DayChart({
  title,
  days,
  series,
}: {
  title: string;
  days: Insights["days"];
  series: Series[];
}): ReactNode {
  const t = useMessages(insightsMessages);
  const language = languageTag(useLocale());
  const columns = columnsOf(days, language);
  // Even, so that the middle line stands at a whole number.
  const top = 2 * Math.ceil(Math.max(1, ...columns.map((column) => total(column.days, ...series))) / 2);
  const figures = (column: Pick<Column, "days">): string =>
    series.map((name) => `${t.series[name]} ${total(column.days, name).toLocaleString(language)}`).join(", ");
  return (
    <div className="flex flex-col gap-4">
      <ul className="flex flex-wrap gap-x-5 gap-y-1 text-[13px]">
        {series.map((name) => (
          <li key={name} className="flex items-center gap-1.5">
            <span aria-hidden className={clsx("size-2.5 rounded-xs", COLOURS[name])} />
            {t.series[name]} <span className="font-medium">{total(days, name).toLocaleString(language)}</span>
          </li>
        ))}
      </ul>
      <div
        role="img"
        aria-label={`${title}: ${figures({ days })}`}
        className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 gap-y-1.5 text-xs text-muted tabular-nums"
      >
        <div className="-my-2 flex flex-col justify-between text-right">
          {[top, top / 2, 0].map((tick) => (
            <span key={tick}>{tick.toLocaleString(language, { notation: "compact" })}</span>
          ))}
        </div>
        <div className="relative flex h-36 gap-px border-y sm:gap-0.5">
          <div className="absolute inset-x-0 top-1/2 border-t border-dashed" />
          {columns.map((column) => (
            <div
              key={column.label}
              title={`${column.label}: ${figures(column)}`}
              className="relative flex min-w-0 flex-1 flex-col-reverse items-center hover:bg-raised"
            >
              {series.map((name) => (
                <div
                  key={name}
                  className={clsx("w-full max-w-12", COLOURS[name])}
                  style={{ height: `${(100 * total(column.days, name)) / top}%` }}
                />
              ))}
            </div>
          ))}
        </div>
        <div className="col-start-2 flex justify-between">
          <span>{columns[0]?.label}</span>
          <span>{columns.length > 1 && columns.at(-1)?.label}</span>
        </div>
      </div>
      <FigureTable columns={columns} series={series} />
    </div>
  );
}

function FigureTable({ columns, series }: { columns: Column[]; series: Series[] }): ReactNode {
  const t = useMessages(insightsMessages);
  const language = languageTag(useLocale());
  return (
    <details className="text-[13px]">
      <summary className="w-fit text-muted hover:text-ink">{t.asTable}</summary>
      <table className="mt-2 w-full text-right tabular-nums [&_td,&_th]:border-b [&_td,&_th]:py-1 [&_th:first-child]:text-left">
        <thead>
          <tr>
            {[t.date, ...series.map((name) => t.series[name])].map((heading) => (
              <th key={heading} scope="col" className="font-medium">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {columns.map(({ label, days }) => (
            <tr key={label}>
              <th scope="row" className="font-normal">
                {label}
              </th>
              {series.map((name) => (
                <td key={name}>{total(days, name).toLocaleString(language)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
