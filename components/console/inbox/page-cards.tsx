"use client";
import type { ReactNode } from "react";
import { excerptLines } from "@/components/widget/text/excerpt-lines";
import { linkToQuote } from "@/components/widget/text/link-to-quote";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { ArticleLink } from "@/lib/contracts/chat";
import { formatDay } from "@/lib/i18n/format-day";
import { transcriptMessages } from "@/lib/i18n/transcript";

/** The passages that the visitor was shown. */
export function PageCards({ links }: { links: ArticleLink[] }): ReactNode {
  const t = useMessages(transcriptMessages);
  const locale = useLocale();
  return (
    <ol aria-label={t.mayHelp} className="flex flex-col gap-1.5">
      {links.map(({ slug, title, url, excerpt = "", date, past }) => (
        <li key={slug}>
          <a
            href={linkToQuote(url, excerpt)}
            target="_blank"
            rel="noreferrer"
            className="flex flex-col gap-0.5 rounded-lg border bg-canvas px-3 py-2 text-[13px] wrap-anywhere hover:border-edge"
          >
            <span className="font-medium text-accent">{title}</span>
            {(date || past) && (
              <span className="text-xs text-muted">
                {[past && t.pastEvent, date && formatDay(date, locale)].filter(Boolean).join(" · ")}
              </span>
            )}
            <span className="whitespace-pre-line">{excerptLines(excerpt).join("\n")}</span>
          </a>
        </li>
      ))}
    </ol>
  );
}
