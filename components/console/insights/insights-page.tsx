"use client";
import { type ReactNode, useState } from "react";
import { Field, Input } from "@/components/ui/field";
import { Loaded } from "@/components/ui/loaded";
import { Page } from "@/components/ui/page";
import { Segmented } from "@/components/ui/segmented";
import { fieldError } from "@/lib/client/request-error";
import { useInsights } from "@/lib/client/resources/insights";
import { useDebounced } from "@/lib/client/use-debounced";
import { useMessages } from "@/lib/client/use-locale";
import { insightsMessages } from "@/lib/i18n/insights";
import { Figures } from "./figures";

type Period = { days: number } | { from: string; to: string };

const PRESET_DAYS = [7, 30, 90, 365];
const OTHER_DATES = 0;

export function InsightsPage(): ReactNode {
  const t = useMessages(insightsMessages);
  const [period, setPeriod] = useState<Period>({ days: 30 });
  const query = useInsights({ query: useDebounced(period) });
  const options = [
    ...PRESET_DAYS.map((days) => ({ value: days, label: t.lastDays(days) })),
    { value: OTHER_DATES, label: t.custom },
  ];

  function choose(days: number): void {
    setPeriod(days === OTHER_DATES ? { from: query.data?.from ?? "", to: query.data?.to ?? "" } : { days });
  }

  return (
    <Page
      title={t.title}
      description={t.description}
      actions={
        <Segmented
          label={t.period}
          value={"days" in period ? period.days : OTHER_DATES}
          options={options}
          onChange={choose}
        />
      }
    >
      {"from" in period && (
        <div className="grid max-w-sm grid-cols-2 gap-3">
          {(["from", "to"] as const).map((end) => (
            <Field key={end} label={t[end]} error={fieldError(query.error, end)}>
              <Input
                type="date"
                value={period[end]}
                onChange={({ target }) => setPeriod({ ...period, [end]: target.value })}
              />
            </Field>
          ))}
        </div>
      )}
      <Loaded query={query}>{(insights) => <Figures insights={insights} />}</Loaded>
    </Page>
  );
}
