"use client";
import type { ReactNode } from "react";
import { Time } from "@/components/console/shell/time";
import { Button, ButtonLink } from "@/components/ui/button";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { cancelImport, syncSource, useSources } from "@/lib/client/resources/imports";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { ImportReport } from "@/lib/contracts/imports";
import { commonMessages } from "@/lib/i18n/common";
import { importMessages } from "@/lib/i18n/imports";
import { ConflictsButton } from "./conflicts";
import { ImportEntries } from "./import-entries";
import { OfferedFacts } from "./offered-facts";
import { ProgressBar } from "./progress-bar";
import { StatusBadge } from "./status-badge";
import { useStartImport } from "./use-start-import";
import { Warnings } from "./warnings";

export function Report({ report }: { report: ImportReport }): ReactNode {
  const t = useMessages(importMessages);
  const isRunning = report.status === "running";
  return (
    <>
      <Card>
        <p role="status" className="flex flex-wrap items-center gap-x-3 gap-y-1 text-[13px] text-muted">
          <StatusBadge of={report} />
          <Time at={report.createdAt} />
          {report.method && t.method[report.method]}
        </p>
        {isRunning ? <Running report={report} /> : <Ended report={report} />}
      </Card>
      <Warnings report={report} />
      {!isRunning && report.facts.length > 0 && <OfferedFacts facts={report.facts} />}
      <ImportEntries key={report.status} report={report} />
    </>
  );
}

function Running({ report }: { report: ImportReport }): ReactNode {
  const t = useMessages(importMessages);
  const cancel = useAction(() => cancelImport({ id: report.id }));
  return (
    <>
      <ProgressBar done={report.processed} total={report.total} />
      <ErrorNotice error={cancel.error} />
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="text-muted">{t.mayLeave}</p>
        <Button busy={cancel.isPending} onClick={() => cancel.mutate()}>
          {t.cancelImport}
        </Button>
      </div>
    </>
  );
}

function Ended({ report }: { report: ImportReport }): ReactNode {
  const t = useMessages(importMessages);
  const common = useMessages(commonMessages);
  const { sourceId, error, url } = report;
  const source = useSources({ query: { limit: 200 } }).items?.find(({ id }) => id === sourceId);
  const retry = useStartImport((id: string, keys) => syncSource({ id, keys }));
  const retryButton = url && sourceId && (
    <Button small busy={retry.isPending} onClick={() => retry.mutate(sourceId)}>
      {common.retry}
    </Button>
  );
  return (
    <>
      {(error || report.partial) && (
        <Notice tone={error && !report.cancelled ? "bad" : "warn"} action={retryButton}>
          {error ?? t.partial}
        </Notice>
      )}
      <ErrorNotice error={retry.error} />
      {source && (
        <div className="flex flex-wrap gap-2">
          <ButtonLink variant="primary" href="/admin/playground">
            {t.tryAsking}
          </ButtonLink>
          <ButtonLink href={`/admin/articles?sourceId=${source.id}`}>{t.viewArticles}</ButtonLink>
          <ConflictsButton source={source} />
        </div>
      )}
    </>
  );
}
