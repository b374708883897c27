"use client";
import type { ReactNode } from "react";
import { useLocale } from "@/lib/client/use-locale";
import { formatContact } from "./format-contact";
import type { Who } from "./person-paths";
import { useNameOf } from "./use-name-of";

/** For a row of a list: the name, and the contact beside it where there is room to read one. */
export function PersonName({ who }: { who: Who }): ReactNode {
  const nameOf = useNameOf();
  const locale = useLocale();
  return (
    <span className="min-w-0 truncate">
      <span className="font-medium">{nameOf(who)}</span>
      {who.name && who.contact && (
        <span className="ml-2 text-[13px] text-muted max-sm:hidden">{formatContact(who.contact, locale)}</span>
      )}
    </span>
  );
}
