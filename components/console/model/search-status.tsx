"use client";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { useSearchStatus } from "@/lib/client/resources/model";
import { useMessages } from "@/lib/client/use-locale";
import type { SearchStatus } from "@/lib/contracts/search-status";
import { searchStatusMessages } from "@/lib/i18n/search-status";

const REFRESH_MS = 3_000;

/** Shows nothing while search is as it was set up to be. */
export function SearchStatusNotice(): ReactNode {
  const status = useSearchStatus({ refreshMs: REFRESH_MS }).data;
  return status && !isSettled(status) && <StatusText status={status} />;
}

export function SearchStatusCard(): ReactNode {
  const t = useMessages(searchStatusMessages);
  const status = useSearchStatus({ refreshMs: REFRESH_MS }).data;
  return (
    <Card title={t.title} description={t.about}>
      {status && <StatusText status={status} />}
    </Card>
  );
}

function StatusText({ status }: { status: SearchStatus }): ReactNode {
  const t = useMessages(searchStatusMessages);
  const { mode, cause, pending, downloaded } = status;
  if (isSettled(status)) return <p>{cause ? `${t.wordsOnly} ${t.causes.off}` : t.ready}</p>;
  if (cause) {
    return (
      <Notice tone="warn">
        <p className="font-medium">{t.wordsOnly}</p>
        <p>{t.causes[cause]}</p>
      </Notice>
    );
  }
  if (status.matcherCause && pending === 0) return <Notice tone="warn">{t.noMatcher}</Notice>;
  const loading = downloaded === undefined ? t.loading : t.downloading(downloaded);
  return <Notice>{mode === "meaning" ? t.pending(pending) : loading}</Notice>;
}

function isSettled({ mode, cause, pending, matcherCause }: SearchStatus): boolean {
  return cause === "off" || (mode === "meaning" && pending === 0 && !matcherCause);
}
