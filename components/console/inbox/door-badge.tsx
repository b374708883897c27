"use client";
import { MessageCircle } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { useLocale } from "@/lib/client/use-locale";
import { DOOR_NAMES, doorOf } from "@/lib/contracts/doors";

/** Nothing for the website, where most conversations start. */
export function DoorBadge({ door }: { door: string | null }): ReactNode {
  const locale = useLocale();
  const known = doorOf(door);
  return (
    known && (
      <Badge tone="good">
        <MessageCircle aria-hidden />
        {DOOR_NAMES[known][locale]}
      </Badge>
    )
  );
}
