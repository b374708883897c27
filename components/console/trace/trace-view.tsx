"use client";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Loaded } from "@/components/ui/loaded";
import { useTrace } from "@/lib/client/resources/inbox";
import { useMessages } from "@/lib/client/use-locale";
import { traceMessages } from "@/lib/i18n/trace";
import { labelOf } from "./label-of";
import { StepDetail } from "./step-detail";

export function TraceView({ messageId }: { messageId: string }): ReactNode {
  const t = useMessages(traceMessages);
  const query = useTrace({ id: messageId });
  return (
    <Loaded query={query}>
      {({ steps, reader, ms, tokens }) => (
        <div className="flex flex-col gap-4">
          <div className="flex flex-wrap gap-1.5">
            <Badge tone="accent">{labelOf(t.readers, reader)}</Badge>
            <Badge>{t.duration(ms)}</Badge>
            {tokens > 0 && <Badge>{t.tokens(tokens)}</Badge>}
          </div>
          {steps.length === 0 && <p className="text-muted">{t.noSteps}</p>}
          <ol className="ml-1">
            {steps.map((step, index) => (
              <li key={index} className="relative border-l pb-4 pl-4 last:border-transparent last:pb-0">
                <span aria-hidden className="absolute top-1.5 -left-[4.5px] size-2 rounded-full bg-muted" />
                <div className="flex items-baseline justify-between gap-3">
                  <p className="font-medium">{t.steps[step.type]}</p>
                  {Boolean(step.ms) && (
                    <span className="text-xs text-muted tabular-nums">{t.duration(step.ms ?? 0)}</span>
                  )}
                </div>
                <div className="mt-0.5 flex flex-col gap-1 text-[13px] wrap-anywhere text-muted">
                  <StepDetail step={step} />
                </div>
              </li>
            ))}
          </ol>
        </div>
      )}
    </Loaded>
  );
}
