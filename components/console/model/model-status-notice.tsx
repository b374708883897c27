"use client";
import type { ReactNode } from "react";
import { Time } from "@/components/console/shell/time";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useModelStatus } from "@/lib/client/resources/model";
import { useConsole } from "@/lib/client/use-console";
import { useMessages } from "@/lib/client/use-locale";
import { modelSettingsMessages } from "@/lib/i18n/model-settings";
import { FaultText } from "./fault-text";

/** Says why the model is not answering. Shows nothing while all is well. */
export function ModelStatusNotice({ linked = true }: { linked?: boolean }): ReactNode {
  const t = useMessages(modelSettingsMessages);
  const { staff } = useConsole();
  const { data: status } = useModelStatus({ refreshMs: 30_000 });
  if (!status?.problem && !status?.dayBudgetSpent) return null;
  const link = linked && staff.role === "admin" && (
    <ButtonLink small href="/admin/settings/model">
      {t.openSettings}
    </ButtonLink>
  );
  return (
    <Notice tone="warn" action={link}>
      {status.dayBudgetSpent && <p className="font-medium">{t.daySpent}</p>}
      {status.problem && (
        <>
          <p className="font-medium">
            {t.failing} <Time at={status.problem.at} />
          </p>
          <FaultText fault={status.problem} />
        </>
      )}
    </Notice>
  );
}
