"use client";
import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { BookingWindow } from "@/components/console/bookings/booking-window";
import { formatContact } from "@/components/console/people/format-contact";
import { Badge } from "@/components/ui/badge";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { Citation, DraftCard, Reply } from "@/lib/contracts/chat";
import { formatDay } from "@/lib/i18n/format-day";
import { transcriptMessages } from "@/lib/i18n/transcript";

/** What the visitor saw beside a reply's text. */
export function ReplyDetails({ reply }: { reply: Reply }): ReactNode {
  const t = useMessages(transcriptMessages);
  const byArticle = Map.groupBy(reply.citations, ({ slug, title }) => slug ?? title);
  return (
    <>
      {[...byArticle].map(([key, citations]) => (
        <CitedArticle key={key} citations={citations} />
      ))}
      {reply.draft && <Card draft={reply.draft} />}
      {reply.choices?.length ? (
        <ul aria-label={t.choices} className="flex flex-wrap gap-1.5">
          {reply.choices.map(({ label }, index) => (
            <li key={index} className="rounded-xl border px-2.5 py-0.5 text-xs text-muted wrap-anywhere">
              {label}
            </li>
          ))}
        </ul>
      ) : null}
    </>
  );
}

function CitedArticle({ citations }: { citations: Citation[] }): ReactNode {
  const t = useMessages(transcriptMessages);
  const locale = useLocale();
  const [first] = citations;
  if (!first) return null;
  return (
    <details className="text-[13px]">
      <summary className="flex w-fit items-center gap-1.5 text-accent wrap-anywhere">
        <FileText aria-hidden className="size-3.5 shrink-0" />
        {first.slug === null ? `${t.siteFact}: ${first.title}` : first.title}
        {first.past && <Badge tone="warn">{t.pastEvent}</Badge>}
        {first.date && <span className="shrink-0 text-muted">{formatDay(first.date, locale)}</span>}
      </summary>
      <div className="mt-1.5 flex flex-col gap-1.5 border-l-2 pl-2.5 text-muted wrap-anywhere">
        {citations.map(({ quote }, index) => (
          <blockquote key={index} className="whitespace-pre-wrap">
            {quote}
          </blockquote>
        ))}
        {first.url && (
          <a href={first.url} target="_blank" rel="noreferrer" className="w-fit text-accent underline">
            {first.url.split("#")[0]}
          </a>
        )}
      </div>
    </details>
  );
}

function Card({ draft }: { draft: DraftCard }): ReactNode {
  const t = useMessages(transcriptMessages);
  const state = draft.state ?? "pending";
  const rows: [string, ReactNode][] = [
    [t.name, draft.name],
    [t.contact, formatContact(draft.contact)],
    [t.when, <BookingWindow key="when" {...draft} />],
    [t.topic, draft.topic],
  ];
  return (
    <div className="rounded-lg border bg-canvas p-3 text-[13px]">
      <p className="mb-2 flex items-center justify-between gap-4 font-medium">
        {t.card}
        <Badge tone={state === "submitted" ? "good" : state === "pending" ? "warn" : "neutral"}>
          {t.cardStates[state]}
        </Badge>
      </p>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-1">
        {rows
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label} className="contents">
              <dt className="text-muted">{label}</dt>
              <dd className="whitespace-pre-wrap wrap-anywhere">{value}</dd>
            </div>
          ))}
      </dl>
    </div>
  );
}
