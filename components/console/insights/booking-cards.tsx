"use client";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/page";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import { FOLLOW_UP_BAND_HOURS, type Funnel, type Insights } from "@/lib/contracts/insights";
import { formatDuration } from "@/lib/i18n/format-duration";
import { insightsMessages } from "@/lib/i18n/insights";
import { type Bar, Bars } from "./bars";
import { percent } from "./percent";

export function FunnelCard({ insights }: { insights: Insights }): ReactNode {
  const t = useMessages(insightsMessages);
  const { conversations, assistant, form } = insights;
  const whole = Math.max(conversations, assistant.bookings, form.bookings);
  const steps = ({ bookings, dealtWith }: Funnel, note: string): Bar[] => [
    { label: t.bookings, value: bookings, colour: "bg-accent", note },
    { label: t.dealtWith, value: dealtWith, colour: "bg-good", note: percent(dealtWith, bookings) },
  ];
  const start = { label: t.conversations, value: conversations, colour: "bg-edge", note: "" };
  return (
    <Card title={t.funnel} description={t.funnelHint}>
      <div className="grid gap-x-10 gap-y-5 sm:grid-cols-2">
        <Side title={t.sources.assistant}>
          <Bars whole={whole} bars={[start, ...steps(assistant, percent(assistant.bookings, conversations))]} />
        </Side>
        <Side title={t.sources.form}>
          <Bars whole={whole} bars={steps(form, "")} />
        </Side>
      </div>
    </Card>
  );
}

export function FollowUpTimeCard({ insights }: { insights: Insights }): ReactNode {
  const t = useMessages(insightsMessages);
  const locale = useLocale();
  const limits = FOLLOW_UP_BAND_HOURS.map((hours) => formatDuration(hours * 3_600_000, locale));

  function bandLabel(band: number): string {
    const [least, most] = [limits[band - 1], limits[band]];
    return least && most ? t.between(least, most) : least ? t.over(least) : t.within(most ?? "");
  }

  return (
    <Card title={t.firstFollowUp}>
      <div className="grid gap-x-10 gap-y-5 sm:grid-cols-2">
        {(["assistant", "form"] as const).map((source) => {
          const { bookings, followedUp, dealtWith, medianMinutes, bands } = insights[source];
          const median = medianMinutes === null ? undefined : t.median(formatDuration(medianMinutes * 60_000, locale));
          const bars = [
            ...bands.map((value, band) => ({ label: bandLabel(band), value, colour: "bg-good" })),
            { label: t.statusOnly, value: dealtWith - followedUp, colour: "bg-edge" },
            { label: t.notYet, value: bookings - dealtWith, colour: "bg-bad" },
          ];
          return (
            <Side key={source} title={t.sources[source]} note={median}>
              <Bars whole={bookings} bars={bars} />
            </Side>
          );
        })}
      </div>
    </Card>
  );
}

function Side({ title, note, children }: { title: string; note?: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col justify-between gap-3">
      <h3 className="flex justify-between border-b pb-1.5 text-[13px] font-medium">
        {title} <span className="font-normal text-muted">{note}</span>
      </h3>
      {children}
    </div>
  );
}
