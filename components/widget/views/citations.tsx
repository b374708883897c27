/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Citation } from "@/lib/contracts/chat";
import { formatDay } from "@/lib/i18n/format-day";
import type { Chat } from "../chat/chat";
import { linkToQuote } from "../text/link-to-quote";
import { SafeLink } from "../text/links";
import { Markdown } from "../text/markdown";
import { Icon } from "./icon";

/** A chip for each page, which opens the quotes taken from it. */
export function Citations({ chat, citations }: { chat: Chat; citations: Citation[] }): ComponentChildren {
  const { t } = chat;
  const [opened, setOpened] = useState<Citation>();
  const pages = citations.filter((citation) => citations.find((first) => isSamePage(first, citation)) === citation);

  return (
    <div class="sources" role="group" aria-label={t.sources}>
      {pages.map((page, index) => (
        <span key={index} class="chip">
          <button
            aria-expanded={isSamePage(page, opened)}
            onClick={() => setOpened(isSamePage(page, opened) ? undefined : page)}
          >
            <Icon name="page" />
            <span>{page.title}</span>
            {(page.past || page.date) && <small>{page.past ? t.pastEvent : page.date?.slice(0, 4)}</small>}
          </button>
          {page.url && (
            <SafeLink href={linkToQuote(page.url, page.quote)} aria-label={t.openSource(page.title)}>
              <Icon name="out" />
            </SafeLink>
          )}
        </span>
      ))}
      {opened && (
        <Quotes
          key={opened.title}
          chat={chat}
          citations={citations.filter((citation) => isSamePage(citation, opened))}
        />
      )}
    </div>
  );
}

function Quotes({ chat: { t, locale }, citations }: { chat: Chat; citations: Citation[] }): ComponentChildren {
  const date = citations[0]?.date;
  return (
    <div class="quotes" ref={reveal}>
      {citations.map(({ quote, url }, index) => (
        <blockquote key={index}>
          <Markdown text={quote} base={url} />
          {url && <SafeLink href={linkToQuote(url, quote)}>{t.showOnPage}</SafeLink>}
        </blockquote>
      ))}
      {date && <p class="hint">{t.pageDate(formatDay(date, locale))}</p>}
    </div>
  );
}

function reveal(element: HTMLElement | null): void {
  // A ref is given its element before that is laid out.
  requestAnimationFrame(() => element?.scrollIntoView({ block: "nearest" }));
}

function isSamePage(one: Citation, other?: Citation): boolean {
  return one.slug === other?.slug && one.title === other.title;
}
