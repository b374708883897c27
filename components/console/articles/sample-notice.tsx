"use client";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { removeSampleSite, useSampleSite } from "@/lib/client/resources/articles";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import { articleMessages } from "@/lib/i18n/articles";

export function SampleNotice(): ReactNode {
  const t = useMessages(articleMessages);
  const { data: sample } = useSampleSite();
  const remove = useAction(() => removeSampleSite());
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
