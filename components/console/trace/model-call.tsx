"use client";
import type { ReactNode } from "react";
import { useMessages } from "@/lib/client/use-locale";
import type { TraceStep } from "@/lib/contracts/trace";
import { traceMessages } from "@/lib/i18n/trace";
import { traceCodeMessages } from "@/lib/i18n/trace-codes";
import { labelOf } from "./label-of";

export function ModelCall({ step }: { step: Extract<TraceStep, { type: "model" }> }): ReactNode {
  const t = useMessages(traceMessages);
  const { choices } = useMessages(traceCodeMessages);
  const exchange = [step.arguments && JSON.stringify(step.arguments, null, 2), step.result].filter(Boolean);
  return (
    <>
      <p className="text-ink">{labelOf(choices, step.choice)}</p>
      {step.result && <p>{t.sentBack}</p>}
      <p>{t.callTokens(step.inputTokens, step.outputTokens)}</p>
      {exchange.length > 0 && (
        <details>
          <summary className="cursor-pointer">{t.exactly}</summary>
          <pre className="mt-1 rounded-md bg-raised p-2 text-xs whitespace-pre-wrap">{exchange.join("\n\n")}</pre>
        </details>
      )}
    </>
  );
}
