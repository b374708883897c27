"use client";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { editorPage } from "@/components/console/articles/article-paths";
import { LoadedList } from "@/components/ui/loaded";
import { Row, Rows } from "@/components/ui/rows";
import { Segmented } from "@/components/ui/segmented";
import { useImportEntries } from "@/lib/client/resources/imports";
import { useMessages } from "@/lib/client/use-locale";
import type { ImportEntry, ImportSummary, ReportedOutcome } from "@/lib/contracts/imports";
import { importMessages } from "@/lib/i18n/imports";
import { countsOf } from "./counts-of";
import { readableAddress } from "./readable-address";

export function ImportEntries({ report }: { report: ImportSummary }): ReactNode {
  const t = useMessages(importMessages);
  const counts = countsOf(report);
  const [chosen, choose] = useState<ReportedOutcome>();
  const outcome = chosen ?? counts.find(({ count }) => count > 0)?.outcome ?? "created";
  const entries = useImportEntries({
    id: report.id,
    query: { outcome },
    refreshMs: report.status === "running" && 2_000,
  });
  const options = counts.map((one) => ({ value: one.outcome, label: `${t.outcome[one.outcome]} ${one.count}` }));
  return (
    <section className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-3">
        <Segmented label={t.report} value={outcome} options={options} onChange={choose} />
        {report.unchanged > 0 && <p className="text-[13px] text-muted">{t.unchanged(report.unchanged)}</p>}
      </div>
      <LoadedList list={entries} empty={<p className="rounded-lg border px-4 py-6 text-center text-muted">{t.none}</p>}>
        {(items) => (
          <Rows>
            {items.map((entry) => (
              <EntryRow key={entry.id} {...entry} />
            ))}
          </Rows>
        )}
      </LoadedList>
    </section>
  );
}

export function EntryRow({ name, slug, reason }: Omit<ImportEntry, "id">): ReactNode {
  return (
    <Row>
      <div className="min-w-0 wrap-anywhere">
        {slug ? (
          <Link prefetch={false} href={editorPage({ slug })} className="text-accent hover:underline">
            {readableAddress(name)}
          </Link>
        ) : (
          <p>{readableAddress(name)}</p>
        )}
        {reason && <p className="text-[13px] text-muted">{reason}</p>}
      </div>
    </Row>
  );
}
