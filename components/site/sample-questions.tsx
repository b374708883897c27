"use client";
import type { ReactNode } from "react";
import { useMessages } from "@/lib/client/use-locale";
import { siteMessages } from "@/lib/i18n/site";

/** One of each: an answer, a stop and a handoff. */
export function SampleQuestions(): ReactNode {
  const t = useMessages(siteMessages);
  return (
    <div role="group" aria-label={t.tryAsking} className="mt-2 flex flex-wrap gap-2">
      {t.sampleQuestions.map((question) => (
        <button
          key={question}
          type="button"
          onClick={() => window.Frontdesk?.ask(question)}
          className="rounded-full bg-accent-soft px-3.5 py-1.5 text-sm font-medium text-accent hover:opacity-80"
        >
          {question}
        </button>
      ))}
    </div>
  );
}
