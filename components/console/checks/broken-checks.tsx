"use client";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/page";
import { useMessages } from "@/lib/client/use-locale";
import { checkMessages } from "@/lib/i18n/checks";
import { useLiveSummary } from "./use-live-summary";
import { Verdict } from "./verdict";

export function BrokenChecks(): ReactNode {
  const t = useMessages(checkMessages);
  const summary = useLiveSummary();
  if (!summary?.broken) return null;
  const link = (
    <ButtonLink small href="/admin/checks?view=failing">
      {t.seeAll}
    </ButtonLink>
  );
  return (
    <Card title={t.broken(summary.broken)} actions={link} className="border-bad">
      <ul className="flex flex-col gap-2">
        {summary.firstBroken.map((check) => (
          <li key={check.id}>
            <p className="line-clamp-2 font-medium wrap-anywhere">{check.question}</p>
            <Verdict check={check} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
