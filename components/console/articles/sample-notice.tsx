"use client";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { api } from "@/lib/client/api";
import { useAction, useResource } from "@/lib/client/queries";
import { useMessages } from "@/lib/client/use-locale";
import type { SampleSiteState } from "@/lib/contracts/articles";
import { articleMessages } from "@/lib/i18n/articles";

export function SampleNotice(): ReactNode {
  const t = useMessages(articleMessages);
  const { data: sample } = useResource<SampleSiteState>("/api/admin/sample-site");
  const remove = useAction(() => api("/api/admin/sample-site", { method: "DELETE" }));
  if (!sample?.live && !sample?.articles) return null;
  const button = (
    <Button small busy={remove.isPending} onClick={() => remove.mutate()}>
      {t.removeSample}
    </Button>
  );
  return (
    <>
      <Notice tone={sample.live ? "warn" : "neutral"} action={button}>
        {sample.live ? t.sampleLive : t.sampleRetired}
      </Notice>
      <ErrorNotice error={remove.error} />
    </>
  );
}
