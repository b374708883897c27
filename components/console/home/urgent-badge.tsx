"use client";
import { Siren } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { useMessages } from "@/lib/client/use-locale";
import { inboxMessages } from "@/lib/i18n/inbox";

export function UrgentBadge(): ReactNode {
  return (
    <Badge tone="bad">
      <Siren aria-hidden />
      {useMessages(inboxMessages).urgent}
    </Badge>
  );
}
