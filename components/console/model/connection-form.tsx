"use client";
import { type FormEvent, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { SaveBar } from "@/components/ui/save-bar";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";
import { saveModel, testConnection } from "@/lib/client/resources/model";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { ModelInput, ModelStatus } from "@/lib/contracts/model";
import { modelSettingsMessages } from "@/lib/i18n/model-settings";
import { type Draft, draftOf, inputOf } from "./connection-draft";
import { ConnectionFields } from "./connection-fields";
import { FaultText } from "./fault-text";

export function ConnectionForm({ status }: { status: ModelStatus }): ReactNode {
  const t = useMessages(modelSettingsMessages);
  const [draft, setDraft] = useState(() => draftOf(status));
  const save = useAction(
    (body: ModelInput) => saveModel({ body }),
    () => setDraft((current) => ({ ...current, apiKey: "" })),
  );
  const test = useAction((body: ModelInput) => testConnection({ body }));
  useLeaveWarning(JSON.stringify(inputOf(draft)) !== JSON.stringify(inputOf(draftOf(status))) && !save.isSuccess);
  const isLocked = status.source === "environment";

  function change(more: Partial<Draft>): void {
    save.reset();
    test.reset();
    setDraft({ ...draft, ...more });
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    test.reset();
    save.mutate(inputOf(draft));
  }

  const testButton = draft.preset !== "none" && (
    <Button
      busy={test.isPending}
      onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && test.mutate(inputOf(draft))}
    >
      {t.test}
    </Button>
  );

  return (
    <form onSubmit={submit} aria-label={t.model}>
      <Card title={t.model} description={t.modelHint}>
        {isLocked && <Notice>{t.fromEnvironment}</Notice>}
        <fieldset disabled={isLocked} className="grid min-w-0 gap-4 sm:grid-cols-2">
          <ConnectionFields draft={draft} status={status} error={save.error ?? test.error} onChange={change} />
        </fieldset>
        <ErrorNotice error={test.error} />
        {test.data && (
          <Notice tone={test.data.ok ? "good" : "bad"}>
            {test.data.ok ? (
              t.works((test.data.ms / 1000).toFixed(1), t.dialects[test.data.dialect])
            ) : (
              <FaultText fault={test.data} />
            )}
          </Notice>
        )}
        {isLocked ? (
          <div>{testButton}</div>
        ) : (
          <SaveBar action={save}>
            {testButton}
            {status.hasKey && (
              <Button variant="ghost" onClick={() => save.mutate({ ...inputOf(draftOf(status)), apiKey: "" })}>
                {t.removeKey}
              </Button>
            )}
          </SaveBar>
        )}
      </Card>
    </form>
  );
}
