"use client";
import type { ReactNode } from "react";
import { useFilter } from "@/components/console/shell/use-filter";
import { Page } from "@/components/ui/page";
import { Segmented } from "@/components/ui/segmented";
import { useReviewCounts } from "@/lib/client/resources/review";
import { useMessages } from "@/lib/client/use-locale";
import { REVIEW_VIEWS } from "@/lib/contracts/review";
import { reviewMessages } from "@/lib/i18n/review";
import { ReviewQueue } from "./review-queue";

export function ReviewPage(): ReactNode {
  const t = useMessages(reviewMessages);
  const [filter, setFilter] = useFilter({ view: "open" });
  const view = REVIEW_VIEWS.find((one) => one === filter.view) ?? "open";
  const counts = { closed: 0, ...useReviewCounts().data };
  const options = REVIEW_VIEWS.map((value) => ({ value, label: `${t.views[value]} ${counts[value] || ""}`.trim() }));
  return (
    <Page
      title={t.title}
      description={t.description}
      actions={<Segmented label={t.view} value={view} options={options} onChange={(view) => setFilter({ view })} />}
    >
      <ReviewQueue key={view} view={view} />
    </Page>
  );
}
