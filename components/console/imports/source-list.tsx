"use client";
import { FileText, Globe, RefreshCw, Rss } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Time } from "@/components/console/shell/time";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { LoadedList } from "@/components/ui/loaded";
import { Row, Rows } from "@/components/ui/rows";
import { scheduleSync, syncSource, useSources } from "@/lib/client/resources/imports";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { Source } from "@/lib/contracts/imports";
import { importMessages } from "@/lib/i18n/imports";
import { ConflictsButton } from "./conflicts";
import { RemoveSourceButton } from "./remove-source-button";
import { StatusBadge } from "./status-badge";
import { SyncSelect } from "./sync-select";
import { useStartImport } from "./use-start-import";

const ICONS = { site: Globe, feed: Rss, files: FileText };

export function SourceList(): ReactNode {
  const t = useMessages(importMessages);
  const sources = useSources({ refreshMs: 5_000 });
  return (
    <section className="flex flex-col gap-3">
      <h2 className="font-semibold">{t.sources}</h2>
      <LoadedList list={sources} empty={<EmptyState icon={Globe} title={t.noSources} hint={t.noSourcesHint} />}>
        {(items) => (
          <Rows>
            {items.map((source) => (
              <SourceRow key={source.id} source={source} />
            ))}
          </Rows>
        )}
      </LoadedList>
    </section>
  );
}

function SourceRow({ source }: { source: Source }): ReactNode {
  const t = useMessages(importMessages);
  const { id, name, lastImport } = source;
  const sync = useStartImport((_input: void, keys) => syncSource({ id, keys }));
  const schedule = useAction((syncHours: number | null) => scheduleSync({ id, body: { syncHours } }));
  const error = sync.error ?? schedule.error;
  const Icon = ICONS[source.kind];
  return (
    <Row className="flex-wrap">
      <div className="flex min-w-0 flex-1 basis-64 items-start gap-3">
        <Icon aria-hidden className="mt-0.5 size-4 shrink-0 text-muted" />
        <div className="min-w-0">
          <p className="font-medium wrap-anywhere">{name}</p>
          <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-[13px] text-muted">
            <Link prefetch={false} href={`/admin/articles?sourceId=${id}`} className="underline hover:text-ink">
              {t.articles(source.articles)}
            </Link>
            {lastImport && (
              <Link
                prefetch={false}
                href={`/admin/imports/${lastImport.id}`}
                className="flex items-center gap-1.5 hover:text-ink"
              >
                {t.lastRead} <Time at={lastImport.createdAt} /> <StatusBadge of={lastImport} />
              </Link>
            )}
          </p>
          {error && (
            <p role="alert" className="text-[13px] text-bad">
              {error.message}
            </p>
          )}
        </div>
      </div>
      <div className="flex flex-wrap items-center gap-2">
        <ConflictsButton source={source} />
        {source.url && (
          <>
            <div className="w-32">
              <SyncSelect aria-label={t.scheduleOf(name)} hours={source.syncHours} onChange={schedule.mutate} />
            </div>
            <Button busy={sync.isPending} onClick={() => sync.mutate()}>
              {!sync.isPending && <RefreshCw aria-hidden />}
              {t.syncNow}
            </Button>
          </>
        )}
        <RemoveSourceButton source={source} />
      </div>
    </Row>
  );
}
