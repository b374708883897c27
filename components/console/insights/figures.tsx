"use client";
import { ChartColumn } from "lucide-react";
import type { ReactNode } from "react";
import { EmptyState } from "@/components/ui/empty-state";
import { Card } from "@/components/ui/page";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { Insights } from "@/lib/contracts/insights";
import { languageTag } from "@/lib/contracts/locale";
import { insightsMessages } from "@/lib/i18n/insights";
import { Bars } from "./bars";
import { FollowUpTimeCard, FunnelCard } from "./booking-cards";
import { DayChart } from "./day-chart";
import { total } from "./day-columns";
import { percent } from "./percent";
import { RightAnswersCard, TopicCards } from "./review-cards";

const OUTCOMES = [
  ["request", "bg-accent"],
  ["staff", "bg-good"],
  ["helpful", "bg-good"],
  ["waiting", "bg-bad"],
  ["left", "bg-edge"],
] as const;

export function Figures({ insights }: { insights: Insights }): ReactNode {
  const t = useMessages(insightsMessages);
  const language = languageTag(useLocale());
  const { days, conversations, outcomes, assistant, form, feedback } = insights;
  const bookings = assistant.bookings + form.bookings;
  const replies = total(days, "answers", "stops", "handoffs");
  const tokens = total(days, "tokens");
  if (conversations + bookings + replies + tokens === 0) {
    return <EmptyState icon={ChartColumn} title={t.nothing} hint={t.nothingHint} />;
  }
  const headlines = [
    [t.conversations, conversations.toLocaleString(language)],
    [t.answered, percent(total(days, "answers"), replies)],
    [t.bookings, bookings.toLocaleString(language)],
    [t.dealtWith, percent(assistant.dealtWith + form.dealtWith, bookings)],
  ];
  const thumbs = [
    { label: t.up, value: feedback.up, colour: "bg-good" },
    { label: t.down, value: feedback.down, colour: "bg-bad" },
  ];
  const ends = OUTCOMES.map(([name, colour]) => ({
    label: t.outcome[name],
    value: outcomes[name],
    colour,
    note: percent(outcomes[name], conversations),
  }));
  return (
    <div className="flex flex-col gap-4">
      <dl className="grid grid-cols-2 gap-3 lg:grid-cols-4">
        {headlines.map(([label, value]) => (
          <div key={label} className="flex flex-col justify-between gap-0.5 rounded-lg border p-3 sm:p-4">
            <dt className="text-[13px] text-muted">{label}</dt>
            <dd className="text-2xl font-semibold tabular-nums">{value}</dd>
          </div>
        ))}
      </dl>
      <RightAnswersCard sample={insights.sample} />
      <TopicCards topics={insights.topics} />
      <Card title={t.replies} description={t.repliesHint}>
        <DayChart title={t.replies} days={days} series={["answers", "stops", "handoffs"]} />
      </Card>
      <FunnelCard insights={insights} />
      <FollowUpTimeCard insights={insights} />
      <div className="grid gap-4 lg:grid-cols-2">
        <Card title={t.outcomes} description={t.outcomesHint}>
          <Bars whole={conversations} bars={ends} />
        </Card>
        <Card title={t.feedback} description={t.feedbackHint}>
          <Bars whole={feedback.up + feedback.down} bars={thumbs} />
        </Card>
      </div>
      <Card title={t.tokens} description={tokens > 0 ? t.tokensHint : t.noTokens}>
        {tokens > 0 && <DayChart title={t.tokens} days={days} series={["tokens"]} />}
      </Card>
    </div>
  );
}
