"use client";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { Row, Rows } from "@/components/ui/rows";
import { useMessages } from "@/lib/client/use-locale";
import type { ImportReport, PreviewedArticle } from "@/lib/contracts/imports";
import { importMessages } from "@/lib/i18n/imports";
import { EntryRow } from "./import-entries";
import { PreviewOptions } from "./preview-options";
import { ProgressBar } from "./progress-bar";
import { readableAddress } from "./readable-address";
import { Warnings } from "./warnings";

const SKIPS_SHOWN = 10;

export function Preview({ report }: { report: ImportReport }): ReactNode {
  const t = useMessages(importMessages);
  const { status, error, results, method, total } = report;
  const skipped = report.skipped.filter(({ reason }) => reason !== error).slice(0, SKIPS_SHOWN);
  const gist = [method && t.method[method], results.length > 0 && t.found(total), t.firstResultsHint];
  const another = report.url && (
    <ButtonLink small href="/admin/imports">
      {t.anotherAddress}
    </ButtonLink>
  );
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_20rem] lg:grid-rows-[auto_1fr]">
      <div className="flex min-w-0 flex-col gap-5">
        <Card title={t.firstResults} description={gist.filter(Boolean).join(t.betweenSentences)}>
          {status === "running" && <ProgressBar done={0} total={0} />}
          {error && (
            <Notice tone="bad" action={another}>
              {error}
            </Notice>
          )}
          {status === "done" && results.length === 0 && <Notice tone="warn">{t.nothingFound}</Notice>}
          {results.length > 0 && (
            <Rows>
              {results.map((article, index) => (
                <Result key={index} article={article} />
              ))}
            </Rows>
          )}
        </Card>
        <Warnings report={report} />
      </div>
      {/* Before what was skipped, so that on a phone the button follows the results. */}
      <div className="min-w-0 lg:row-span-2">
        <PreviewOptions report={report} />
      </div>
      {skipped.length > 0 && (
        <Card title={t.skippedSoFar}>
          <Rows>
            {skipped.map((entry, index) => (
              <EntryRow key={index} {...entry} slug={null} />
            ))}
          </Rows>
        </Card>
      )}
    </div>
  );
}

function Result({ article: { title, url, excerpt, published } }: { article: PreviewedArticle }): ReactNode {
  const t = useMessages(importMessages);
  return (
    <Row>
      <div className="min-w-0">
        <div className="flex flex-wrap items-center gap-2">
          <h3 className="font-medium wrap-anywhere">{title}</h3>
          {!published && <Badge>{t.draft}</Badge>}
        </div>
        <p className="text-xs text-muted wrap-anywhere">{url ? readableAddress(url) : t.servedHere}</p>
        <p className="mt-1 line-clamp-3 text-[13px] wrap-anywhere">{excerpt}</p>
      </div>
    </Row>
  );
}
