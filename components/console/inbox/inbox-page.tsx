"use client";
import { Inbox, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useFilter } from "@/components/console/shell/use-filter";
import { EmptyState } from "@/components/ui/empty-state";
import { SearchInput } from "@/components/ui/field";
import { LoadedList } from "@/components/ui/loaded";
import { Page } from "@/components/ui/page";
import { Rows } from "@/components/ui/rows";
import { Segmented } from "@/components/ui/segmented";
import { useInbox } from "@/lib/client/resources/inbox";
import { useDebounced } from "@/lib/client/use-debounced";
import { useMessages } from "@/lib/client/use-locale";
import { inboxMessages } from "@/lib/i18n/inbox";
import { InboxRow } from "./inbox-row";

const VIEWS = ["all", "waiting", "held"] as const;

export function InboxPage(): ReactNode {
  const t = useMessages(inboxMessages);
  const [filter, setFilter] = useFilter({ view: "all", search: "" });
  const view = VIEWS.find((known) => known === filter.view) ?? "all";
  const q = useDebounced(filter.search.trim());
  // A search reads thousands of conversations, so it is not repeated by the clock.
  const inbox = useInbox({ query: { view, q }, refreshMs: q ? false : 3_000 });
  const empty = q ? (
    <EmptyState icon={SearchX} title={t.noMatch} hint={inbox.hasMore ? t.noRecentMatchHint : t.noMatchHint} />
  ) : (
    <EmptyState icon={Inbox} {...t.empty[view]} />
  );
  return (
    <Page title={t.title} description={t.description}>
      <div className="flex flex-wrap items-center gap-2">
        <Segmented
          label={t.show}
          value={view}
          options={VIEWS.map((value) => ({ value, label: t.views[value] }))}
          onChange={(chosen) => setFilter({ view: chosen })}
        />
        <SearchInput
          label={t.search}
          className="flex-1 basis-64"
          maxLength={200}
          value={filter.search}
          onChange={({ target }) => setFilter({ search: target.value })}
        />
      </div>
      <LoadedList list={inbox} empty={empty}>
        {(items) => (
          <Rows>
            {/* A conversation that moved between the reading of two pages is on both. */}
            {[...new Map(items.map((item) => [item.id, item])).values()].map((item) => (
              <InboxRow key={item.id} item={item} />
            ))}
          </Rows>
        )}
      </LoadedList>
    </Page>
  );
}
