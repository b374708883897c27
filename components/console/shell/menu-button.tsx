"use client";
import { Menu, X } from "lucide-react";
import type { ReactNode } from "react";
import { capped, useLiveWaitingCounts } from "@/components/console/home/use-waiting-counts";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { useMessages } from "@/lib/client/use-locale";
import { shellMessages } from "@/lib/i18n/console-shell";

/** On a phone the sidebar and its counts are folded away, so this says how many wait. */
export function MenuButton({ isOpen, onToggle }: { isOpen: boolean; onToggle: () => void }): ReactNode {
  const t = useMessages(shellMessages);
  const tallies = Object.values(useLiveWaitingCounts() ?? {});
  const waiting = tallies.reduce((sum, tally) => sum + tally.waiting, 0);
  return (
    <Button
      variant="ghost"
      className="md:hidden"
      aria-label={waiting > 0 ? `${t.menu} · ${t.waiting(capped(waiting))}` : t.menu}
      aria-expanded={isOpen}
      onClick={onToggle}
    >
      {waiting > 0 && (
        <Badge tone={tallies.some(({ overdue }) => overdue > 0) ? "bad" : "warn"}>{capped(waiting)}</Badge>
      )}
      {isOpen ? <X aria-hidden /> : <Menu aria-hidden />}
    </Button>
  );
}
