"use client";
import type { ReactNode } from "react";
import { BrokenChecks } from "@/components/console/checks/broken-checks";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useReviewCounts } from "@/lib/client/resources/review";
import { useConsole } from "@/lib/client/use-console";
import { useMessages } from "@/lib/client/use-locale";
import { reviewMessages } from "@/lib/i18n/review";

/** For Home: the checks that are failing, and what waits in Review. */
export function ReviewNotices(): ReactNode {
  const t = useMessages(reviewMessages);
  const isAdmin = useConsole().staff.role === "admin";
  const { open = 0, wrong = 0 } = useReviewCounts().data ?? {};
  const lines = [open > 0 && t.toReview(open), isAdmin && wrong > 0 && t.toFix(wrong)].filter(Boolean);
  const link = (
    <ButtonLink small href={open > 0 ? "/admin/review" : "/admin/review?view=wrong"}>
      {t.views[open > 0 ? "open" : "wrong"]}
    </ButtonLink>
  );
  return (
    <>
      {isAdmin && <BrokenChecks />}
      {lines.length > 0 && (
        <Notice tone="neutral" action={link}>
          {lines.join(" ")}
        </Notice>
      )}
    </>
  );
}
