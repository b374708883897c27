"use client";
import { ListChecks } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { FixDialog } from "@/components/console/fix/fix-dialog";
import type { ToFix } from "@/components/console/fix/fix-form";
import { useFilter } from "@/components/console/shell/use-filter";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { LoadedList } from "@/components/ui/loaded";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { Rows } from "@/components/ui/rows";
import { Segmented } from "@/components/ui/segmented";
import { addCommonChecks, runChecks, useChecks } from "@/lib/client/resources/review";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { ChecksSummary } from "@/lib/contracts/checks";
import { checkMessages } from "@/lib/i18n/checks";
import { AddCheckDialog } from "./add-check-dialog";
import { CheckRow } from "./check-row";
import { ImportChecksDialog } from "./import-checks-dialog";
import { useLiveSummary } from "./use-live-summary";

const QUERIES = { all: {}, failing: { status: "failing" }, common: { origin: "common" } } as const;
const VIEWS = ["all", "failing", "common"] as const;

export function ChecksPage(): ReactNode {
  const t = useMessages(checkMessages);
  const [filter, setFilter] = useFilter({ view: "all" });
  const view = VIEWS.find((one) => one === filter.view) ?? "all";
  const [dialog, setDialog] = useState<"add" | "import" | ToFix>();
  const close = (): void => setDialog(undefined);
  const summary = useLiveSummary();
  const list = useChecks({ query: QUERIES[view] });
  const refresh = useEffectEvent(list.refetch);
  useEffect(() => refresh(), [summary?.due, summary?.failing]);
  const run = useAction(() => runChecks());
  const common = useAction(
    () => addCommonChecks({ body: {} }),
    () => setFilter({ view: "common" }),
  );

  const runCommon = (
    <Button small busy={common.isPending} onClick={() => common.mutate()}>
      {t.runCommon}
    </Button>
  );
  const actions = (
    <>
      <Button disabled={!summary?.total} busy={run.isPending} onClick={() => run.mutate()}>
        {t.runAll}
      </Button>
      <Button onClick={() => setDialog("import")}>{t.import}</Button>
      <Button variant="primary" onClick={() => setDialog("add")}>
        {t.add}
      </Button>
    </>
  );
  return (
    <Page title={t.title} description={t.description} actions={actions}>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <Segmented
          label={t.view}
          value={view}
          options={VIEWS.map((value) => ({ value, label: t.views[value] }))}
          onChange={(view) => setFilter({ view })}
        />
        <p role="status" className="text-[13px] text-muted">
          {summary && <Tally summary={summary} />}
        </p>
      </div>
      {(view === "common" || summary?.total === 0) && <Notice action={runCommon}>{t.commonHint}</Notice>}
      <ErrorNotice error={run.error ?? common.error} />
      <LoadedList list={list} empty={<EmptyState icon={ListChecks} title={t.empty[view]} hint={t.emptyHint} />}>
        {(checks) => (
          <Rows>
            {checks.map((check) => (
              <CheckRow key={check.id} check={check} onFix={setDialog} />
            ))}
          </Rows>
        )}
      </LoadedList>
      {dialog === "add" && <AddCheckDialog onClose={close} />}
      {dialog === "import" && <ImportChecksDialog onClose={close} />}
      {typeof dialog === "object" && <FixDialog toFix={dialog} onClose={close} />}
    </Page>
  );
}

function Tally({ summary: { total, failing, broken, due, waitingFor } }: { summary: ChecksSummary }): ReactNode {
  const t = useMessages(checkMessages);
  if (due > 0) return (waitingFor ? t.waitingFor[waitingFor] : t.running)(due);
  return total > 0 && t.tally(total - failing, broken) + (failing > broken ? t.neverAnswered(failing - broken) : "");
}
