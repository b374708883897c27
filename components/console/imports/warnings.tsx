"use client";
import { TriangleAlert } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { editorPage } from "@/components/console/articles/article-paths";
import { LoadedList } from "@/components/ui/loaded";
import { Card } from "@/components/ui/page";
import { Row, Rows } from "@/components/ui/rows";
import { useImportWarnings } from "@/lib/client/resources/imports";
import { useMessages } from "@/lib/client/use-locale";
import type { ImportReport, WarnedEntry } from "@/lib/contracts/imports";
import { warningMessages } from "@/lib/i18n/import-warnings";
import { readableAddress } from "./readable-address";

const SIDES = ["source", "article"] as const;
const AT_ONCE = 5;

export function Warnings({ report }: { report: ImportReport }): ReactNode {
  // Read afresh when the import ends.
  return report.warnedCount > 0 && <WarningCard key={report.status} report={report} />;
}

function WarningCard({ report: { id, status, preview, warnedCount } }: { report: ImportReport }): ReactNode {
  const t = useMessages(warningMessages);
  const entries = useImportWarnings({ id, query: { limit: AT_ONCE }, refreshMs: status === "running" && 2_000 });
  return (
    <Card title={t.toCheck(warnedCount)} description={preview ? t.inPreview : t.inReport}>
      <LoadedList list={entries} empty={null}>
        {(items) => (
          <Rows>
            {items.map((entry) => (
              <Warned key={entry.id} entry={entry} />
            ))}
          </Rows>
        )}
      </LoadedList>
    </Card>
  );
}

function Warned({ entry: { name, slug, warnings } }: { entry: WarnedEntry }): ReactNode {
  const t = useMessages(warningMessages);
  return (
    <Row>
      <div className="flex min-w-0 flex-1 flex-col gap-2.5 py-1 wrap-anywhere">
        <h3 className="font-medium">
          {slug ? (
            <Link prefetch={false} href={editorPage({ slug })} className="text-accent hover:underline">
              {readableAddress(name)}
            </Link>
          ) : (
            readableAddress(name)
          )}
        </h3>
        {warnings.map((warning, index) => (
          <div key={index} className="flex flex-col gap-1.5 text-[13px]">
            <p className="flex gap-1.5">
              <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0 text-warn" />
              {warning.message}
            </p>
            <dl className="grid gap-2 sm:grid-cols-2">
              {SIDES.map((side) => (
                <div key={side} className="min-w-0 rounded-md bg-canvas p-2.5">
                  <dt className="mb-1 text-xs font-medium text-muted">{t[side]}</dt>
                  <dd className="whitespace-pre-wrap">{warning[side] || <i className="text-muted">{t.nothing}</i>}</dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
    </Row>
  );
}
