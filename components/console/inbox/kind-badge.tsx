"use client";
import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/badge";
import { useMessages } from "@/lib/client/use-locale";
import type { ReplyKind } from "@/lib/contracts/chat";
import { transcriptMessages } from "@/lib/i18n/transcript";

const TONES: Partial<Record<ReplyKind, Tone>> = { answer: "good", stop: "warn", handoff: "accent" };

export function KindBadge({ kind }: { kind: ReplyKind }): ReactNode {
  return <Badge tone={TONES[kind]}>{useMessages(transcriptMessages).kinds[kind]}</Badge>;
}
