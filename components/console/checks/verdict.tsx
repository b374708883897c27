"use client";
import type { ReactNode } from "react";
import { useMessages } from "@/lib/client/use-locale";
import type { Check } from "@/lib/contracts/checks";
import { checkMessages } from "@/lib/i18n/checks";

/** What a check expects and, if it fails, what happens instead. */
export function Verdict({ check: { expect, page, contains, failure, reply } }: { check: Check }): ReactNode {
  const t = useMessages(checkMessages);
  return (
    <p className="text-[13px] wrap-anywhere text-muted">
      {t.expects[expect](page)} {contains && t.holding(contains)}{" "}
      {failure && <span className="text-ink">{t.failures[failure](reply?.citations[0]?.title ?? "")}</span>}
    </p>
  );
}
