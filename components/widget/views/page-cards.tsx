/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import type { ArticleLink } from "@/lib/contracts/chat";
import { formatDay } from "@/lib/i18n/format-day";
import type { Chat } from "../chat/chat";
import { excerptLines } from "../text/excerpt-lines";
import { linkToQuote } from "../text/link-to-quote";
import { SafeLink } from "../text/links";
import { Icon } from "./icon";

/** Passages that may help. Each opens its page at the passage. */
export function PageCards({ chat: { t, locale }, links }: { chat: Chat; links: ArticleLink[] }): ComponentChildren {
  return (
    <ol class="page-cards" aria-label={t.mayHelp}>
      {links.map(({ slug, title, url, excerpt = "", date, past }) => (
        <li key={slug}>
          <SafeLink href={linkToQuote(url, excerpt)}>
            <strong>
              <span>{title}</span>
              <Icon name="out" />
            </strong>
            {(date || past) && (
              <small>{[past && t.pastEvent, date && formatDay(date, locale)].filter(Boolean).join(" · ")}</small>
            )}
            <span class="excerpt">{excerptLines(excerpt).join("\n")}</span>
          </SafeLink>
        </li>
      ))}
    </ol>
  );
}
