"use client";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { useMessages } from "@/lib/client/use-locale";
import type { ImportSummary } from "@/lib/contracts/imports";
import { importMessages } from "@/lib/i18n/imports";

const TONES = { running: "accent", done: "good", failed: "bad", cancelled: "neutral", partial: "warn" } as const;

export function StatusBadge({ of: { status, cancelled, partial } }: { of: ImportSummary }): ReactNode {
  const state = cancelled ? "cancelled" : status === "done" && partial ? "partial" : status;
  return <Badge tone={TONES[state]}>{useMessages(importMessages).status[state]}</Badge>;
}
