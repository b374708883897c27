"use client";
import type { ReactNode } from "react";
import { useMessages } from "@/lib/client/use-locale";
import type { TraceStep } from "@/lib/contracts/trace";
import { modelFaultMessages } from "@/lib/i18n/model-faults";
import { traceMessages } from "@/lib/i18n/trace";
import { traceCodeMessages } from "@/lib/i18n/trace-codes";
import { CheckedSentences } from "./checked-sentences";
import { labelOf } from "./label-of";
import { ModelCall } from "./model-call";

export function StepDetail({ step }: { step: TraceStep }): ReactNode {
  const t = useMessages(traceMessages);
  const codes = useMessages(traceCodeMessages);
  const faults = useMessages(modelFaultMessages);
  const titles = (articles: { title: string }[]): string => t.list(articles.map(({ title }) => title));
  switch (step.type) {
    case "rule":
      return <p>{labelOf(codes.rules, step.rule)}</p>;
    case "understood":
      return (
        <>
          <p className="text-ink">{step.question}</p>
          {step.followUp && <p>{t.dependent}</p>}
        </>
      );
    case "intent":
      return <p>{t.intent(labelOf(codes.intents, step.intent), step.score)}</p>;
    case "search":
      return (
        <>
          <p className="text-ink">{step.query}</p>
          <p>{step.found.length > 0 ? t.found(titles(step.found)) : t.foundNothing}</p>
          {step.by && (
            <p>
              {codes.searchedBy[step.by]} {step.why && codes.whyWords[step.why]}
            </p>
          )}
        </>
      );
    case "taught":
      return (
        <>
          <p>
            {codes.taught[step.kind]} {codes.taughtBy[step.by]}
          </p>
          {step.flag && <p className="text-warn">{codes.taughtUnused}</p>}
        </>
      );
    case "read":
      return <p>{step.sentences > 0 ? t.read(step.sentences, titles(step.articles)) : t.readNothing}</p>;
    case "match":
      return (
        <>
          <p>{t.match(step.score, step.needed)}</p>
          {step.missing.length > 0 && <p>{t.missingWords(t.list(step.missing))}</p>}
        </>
      );
    case "model":
      return <ModelCall step={step} />;
    case "check":
      return <CheckedSentences sentences={step.sentences} />;
    case "budget":
      return <p className="text-warn">{t.budgets[step.budget]}</p>;
    case "fallback":
      return (
        <>
          <p className="text-warn">{labelOf({ ...faults, ...codes.fallbacks }, step.cause)}</p>
          {step.detail && <p className="font-mono text-xs">{step.detail}</p>}
        </>
      );
    case "booking":
      return (
        <>
          <p>{labelOf(codes.booking, step.action)}</p>
          {Boolean(step.missing?.length) && (
            <p>{t.stillNeeded(t.list((step.missing ?? []).map((detail) => labelOf(codes.details, detail))))}</p>
          )}
        </>
      );
    case "decision":
      return (
        <>
          <p className="text-ink">{labelOf(codes.decisions, step.kind)}</p>
          {step.reason && <p>{labelOf({ ...codes.intents, ...codes.reasons }, step.reason)}</p>}
        </>
      );
  }
}
