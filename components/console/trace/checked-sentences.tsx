"use client";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { useMessages } from "@/lib/client/use-locale";
import type { CheckedSentence } from "@/lib/contracts/trace";
import { traceMessages } from "@/lib/i18n/trace";
import { labelOf } from "./label-of";

const TONES = { kept: "good", replaced: "warn", dropped: "bad" } as const;

export function CheckedSentences({ sentences }: { sentences: CheckedSentence[] }): ReactNode {
  const t = useMessages(traceMessages);
  return (
    <ul className="mt-1 flex flex-col gap-2">
      {sentences.map(({ text, verdict, reason, quote }, index) => (
        <li key={index} className="flex flex-col gap-1.5 rounded-md border p-2.5">
          <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <Badge tone={TONES[verdict]}>{t.verdicts[verdict]}</Badge>
            {reason && labelOf(t.findings, reason)}
          </p>
          {text && (verdict === "kept" ? <p className="text-ink">{text}</p> : <del>{text}</del>)}
          {quote && quote !== text && <blockquote className="border-l-2 pl-2 text-ink">{quote}</blockquote>}
        </li>
      ))}
    </ul>
  );
}
