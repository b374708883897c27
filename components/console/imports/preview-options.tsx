"use client";
import { useRouter } from "next/navigation";
import { type FormEvent, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input, Select } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { fieldError } from "@/lib/client/request-error";
import { cancelImport, runAfterPreview } from "@/lib/client/resources/imports";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { ImportOptions, ImportReport } from "@/lib/contracts/imports";
import { importMessages } from "@/lib/i18n/imports";
import { ExcludedPaths } from "./excluded-paths";
import { SyncSelect } from "./sync-select";
import { useStartImport } from "./use-start-import";

export function PreviewOptions({ report }: { report: ImportReport }): ReactNode {
  const t = useMessages(importMessages);
  const router = useRouter();
  const { id } = report;
  const [options, setOptions] = useState(report.options);
  const run = useStartImport(
    (preview: boolean, keys) => runAfterPreview({ id, body: { ...options, preview }, keys }),
    "replace",
  );
  const discard = useAction(
    () => cancelImport({ id }),
    () => router.replace("/admin/imports"),
  );
  const isChanged = (["scope", "permalink", "encoding", "exclude"] as const).some(
    (name) => String(options[name] ?? "") !== String(report.options[name] ?? ""),
  );
  // What is imported is always what was shown.
  const needsPreview = isChanged || (report.status !== "running" && report.results.length === 0);
  // What an upload replaces is known only at the end of its preview.
  const isComparing = !report.url && report.status === "running";

  const isFieldError = ["permalink", "exclude"].some((name) => fieldError(run.error, name));

  function submit(event: FormEvent): void {
    event.preventDefault();
    run.mutate(needsPreview);
  }

  function choice(name: "scope" | "encoding", labels: Record<string, string>): ReactNode {
    return (
      <Field label={t[name]}>
        <Select
          value={options[name]}
          onChange={({ target }) => setOptions({ ...options, [name]: target.value } as ImportOptions)}
        >
          {Object.entries(labels).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
    );
  }

  return (
    <Card title={t.defaults}>
      <form onSubmit={submit} className="flex flex-col gap-4">
        {report.url && report.method !== "feed" && choice("scope", t.scopes)}
        {report.url ? (
          <Field label={t.schedule}>
            <SyncSelect hours={options.syncHours} onChange={(syncHours) => setOptions({ ...options, syncHours })} />
          </Field>
        ) : (
          <Field label={t.permalink} hint={t.permalinkHint} error={fieldError(run.error, "permalink")}>
            <Input
              inputMode="url"
              spellCheck={false}
              placeholder="https://www.example.com/:path/"
              value={options.permalink}
              onChange={({ target }) => setOptions({ ...options, permalink: target.value })}
            />
          </Field>
        )}
        <ExcludedPaths
          initial={options.exclude}
          ofFiles={!report.url}
          error={fieldError(run.error, "exclude")}
          onChange={(exclude) => setOptions({ ...options, exclude })}
        />
        {choice("encoding", t.encodings)}
        <ErrorNotice error={isFieldError ? null : (run.error ?? discard.error)} />
        <div className="flex flex-wrap gap-2">
          <Button
            type="submit"
            variant="primary"
            busy={run.isPending || run.isSuccess}
            disabled={!needsPreview && (report.results.length === 0 || isComparing)}
          >
            {needsPreview ? t.previewAgain : t.importAll}
          </Button>
          <Button busy={discard.isPending} onClick={() => discard.mutate()}>
            {t.discard}
          </Button>
        </div>
      </form>
    </Card>
  );
}
