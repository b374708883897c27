"use client";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { Row, Rows } from "@/components/ui/rows";
import { useSettings } from "@/lib/client/resources/settings";
import { useMessages } from "@/lib/client/use-locale";
import { useSaveSettings } from "@/lib/client/use-settings";
import type { SiteFact } from "@/lib/contracts/settings/site";
import { commonMessages } from "@/lib/i18n/common";
import { importMessages } from "@/lib/i18n/imports";

export function OfferedFacts({ facts }: { facts: SiteFact[] }): ReactNode {
  const t = useMessages(importMessages);
  const common = useMessages(commonMessages);
  const settings = useSettings();
  const save = useSaveSettings();

  function row(fact: SiteFact, held: SiteFact[]): ReactNode {
    const namesake = held.find(({ label }) => label === fact.label);
    const isHeld = held.some(({ value }) => value === fact.value);
    return (
      <Row key={fact.label}>
        <div className="min-w-0 flex-1 wrap-anywhere">
          <p className="text-[13px] text-muted">{fact.label}</p>
          <p>{fact.value}</p>
          {namesake && !isHeld && <p className="text-[13px] text-muted">{t.replaces(namesake.value)}</p>}
        </div>
        {isHeld ? (
          <Badge tone="good">
            <Check aria-hidden />
            {t.added}
          </Badge>
        ) : (
          <Button
            aria-label={namesake ? undefined : t.addFact(fact.label)}
            // The whole list is sent, so a second fact waits until the first is in it.
            disabled={save.isPending || settings.isFetching}
            onClick={() => save.mutate({ siteFacts: [...held.filter((one) => one !== namesake), fact] })}
          >
            {namesake ? t.replace : common.add}
          </Button>
        )}
      </Row>
    );
  }

  return (
    <Card title={t.facts} description={t.factsHint}>
      <Loaded query={settings}>{({ siteFacts }) => <Rows>{facts.map((fact) => row(fact, siteFacts))}</Rows>}</Loaded>
      <ErrorNotice error={save.error} />
    </Card>
  );
}
