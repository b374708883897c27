"use client";
import clsx from "clsx";
import { ChevronRight, Circle, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/page";
import { Row, Rows } from "@/components/ui/rows";
import { dismissChecklist, useChecklist } from "@/lib/client/resources/settings";
import { useAction } from "@/lib/client/use-action";
import { useConsole } from "@/lib/client/use-console";
import { useMessages } from "@/lib/client/use-locale";
import { CHECKLIST_STEPS, type ChecklistStep } from "@/lib/contracts/checklist";
import { checklistMessages } from "@/lib/i18n/checklist";

const PAGES: Record<ChecklistStep, string> = {
  site: "/admin/settings/site",
  place: "/admin/settings/site",
  articles: "/admin/imports",
  question: "/admin/playground",
  model: "/admin/settings/model",
  notification: "/admin/settings/notifications",
  snippet: "/admin/settings/install",
};

export function Checklist(): ReactNode {
  const t = useMessages(checklistMessages);
  const { data } = useChecklist({ enabled: useConsole().staff.role === "admin" });
  const dismiss = useAction(() => dismissChecklist());
  const doneCount = CHECKLIST_STEPS.filter((step) => data?.done[step]).length;
  if (!data || data.dismissed || doneCount === CHECKLIST_STEPS.length) return null;
  const hide = (
    <Button small variant="ghost" busy={dismiss.isPending} onClick={() => dismiss.mutate()}>
      {t.dismiss}
    </Button>
  );
  return (
    <Card title={t.title} description={t.progress(doneCount, CHECKLIST_STEPS.length)} actions={hide}>
      <Rows>
        {CHECKLIST_STEPS.map((step) => (
          <Row key={step} href={PAGES[step]}>
            {data.done[step] ? (
              <CircleCheck role="img" aria-label={t.done} className="size-4 shrink-0 text-good" />
            ) : (
              <Circle aria-hidden className="size-4 shrink-0 text-edge" />
            )}
            <span className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-3">
              <span className={clsx(data.done[step] ? "text-muted" : "font-medium")}>{t.steps[step][0]}</span>
              {!data.done[step] && <span className="text-[13px] text-muted">{t.steps[step][1]}</span>}
            </span>
            <ChevronRight aria-hidden className="size-4 shrink-0 text-muted" />
          </Row>
        ))}
      </Rows>
    </Card>
  );
}
