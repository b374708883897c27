"use client";
import type { ReactNode } from "react";
import { Time } from "@/components/console/shell/time";
import { Notice } from "@/components/ui/notice";
import { useMessages } from "@/lib/client/use-locale";
import { sourceMessages } from "@/lib/i18n/sources";

export function WaitingNotice({ until }: { until: string }): ReactNode {
  return (
    <Notice tone="warn">
      {useMessages(sourceMessages).waiting} <Time at={until} />
    </Notice>
  );
}
