"use client";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/page";
import { useMessages } from "@/lib/client/use-locale";
import type { Insights } from "@/lib/contracts/insights";
import { insightsMessages } from "@/lib/i18n/insights";
import { Bars } from "./bars";
import { likelyRange } from "./likely-range";
import { percent } from "./percent";

export function RightAnswersCard({ sample: { right, marked, unmarked } }: Pick<Insights, "sample">): ReactNode {
  const t = useMessages(insightsMessages);
  const link = unmarked > 0 && (
    <ButtonLink small href="/admin/review">
      {t.markSample(unmarked)}
    </ButtonLink>
  );
  return (
    <Card title={t.rightAnswers} description={t.rightAnswersHint} actions={link}>
      {marked === 0 ? (
        <p className="text-muted">{t.noMarks}</p>
      ) : (
        <p className="flex flex-wrap items-baseline gap-x-3">
          <span className="text-2xl font-semibold tabular-nums">{percent(right, marked)}</span>{" "}
          <span className="text-muted">{t.rightOf(right, marked, ...likelyRange(right, marked))}</span>
        </p>
      )}
    </Card>
  );
}

export function TopicCards({ topics: { of, questions, pages } }: Pick<Insights, "topics">): ReactNode {
  const t = useMessages(insightsMessages);
  if (of === 0) return null;
  const asked = questions.map(({ question, asked, answered }) => ({
    label: question,
    value: asked,
    colour: answered * 2 >= asked ? "bg-accent" : "bg-warn",
    note: percent(answered, asked),
  }));
  const cited = pages.map(({ title, answers }) => ({ label: title, value: answers, colour: "bg-accent" }));
  return (
    <div className="grid gap-4 lg:grid-cols-2">
      <Card title={t.topics} description={t.topicsHint(of)}>
        <Bars whole={asked[0]?.value ?? 0} bars={asked} />
      </Card>
      <Card title={t.pages} description={cited.length > 0 ? t.pagesHint : t.noPages}>
        <Bars whole={cited[0]?.value ?? 0} bars={cited} />
      </Card>
    </div>
  );
}
