import { usePathname } from "next/navigation";
import { useState } from "react";
import { byTime, keepRows, type KeptRow } from "@/components/console/shell/kept-rows";
import { useFilter } from "@/components/console/shell/use-filter";
import { type Handler, useHandling } from "@/components/console/shell/use-handling";
import type { List } from "@/lib/client/read-hooks";
import { useInbox } from "@/lib/client/resources/inbox";
import { useDebounced } from "@/lib/client/use-debounced";
import type { InboxItem, InboxQuery } from "@/lib/contracts/inbox";
import { LIMITS } from "@/lib/contracts/limits";

const INBOX_PATH = "/admin/inbox";

export const VIEWS = ["all", "waiting", "mine", "held"] as const satisfies InboxQuery["view"][];

/** A conversation that is open from a link may not be on the list. */
type Handled = { id: string; row?: InboxItem };

export type InboxList = {
  view: InboxQuery["view"];
  search: string;
  list: List<KeptRow<InboxItem>>;
  openId?: string;
  selected: string[];
  handler: Handler<Handled>;
  filter(change: { view?: string; search?: string }): void;
  addressOf(id?: string): string;
  open(id: string): void;
  step(by: 1 | -1): void;
  select(ids: string[]): void;
  toggle(id: string): void;
  handle(ids: string[]): void;
};

/** What the two panes share: the rows, which is open, which are ticked, and what was handled. */
export function useInboxList(): InboxList {
  const openId = idIn(usePathname());
  const [filter, setFilter, query] = useFilter({ view: "all", search: "" }, INBOX_PATH);
  const view = VIEWS.find((known) => known === filter.view) ?? "all";
  const q = useDebounced(filter.search.trim());
  // A search reads thousands of conversations, so it is not repeated by the clock.
  const live = useInbox({ query: { view, q }, refreshMs: q ? false : 3_000 });
  const handler = useHandling<Handled>((items) => ({ conversationIds: items.map(({ id }) => id) }));
  // Ticks outlast a handling until another row is opened, or a second key press would fall on the open one.
  const [ticked, select] = useState<string[]>([]);
  // The open row keeps its place once it is answered, so that "next" is still the one below it.
  const [opened, setOpened] = useState<{ id?: string; row?: InboxItem } | undefined>();

  const kept = [...(opened ? [opened] : []), ...handler.handled].flatMap(({ row }) => row ?? []);
  const rows = live.items && keepRows(live.items, kept, inboxOrder);
  const items = rows?.map(({ item }) => item) ?? [];
  const rowOf = (id?: string): InboxItem | undefined => items.find((item) => item.id === id);
  if (rows && (!opened || opened.id !== openId)) setOpened({ id: openId, row: rowOf(openId) });

  const addressOf = (id?: string): string => `${INBOX_PATH}${id ? `/${id}` : ""}${query}`;
  // The router would first ask the server for a page that holds nothing.
  function open(id: string): void {
    history.pushState(null, "", addressOf(id));
    select((now) => now.filter((one) => !handler.handled.some((handled) => handled.id === one)));
  }

  return {
    view,
    search: filter.search,
    list: { ...live, items: rows },
    openId,
    selected: ticked.filter(rowOf).slice(0, LIMITS.pageItems),
    handler,
    addressOf,
    open,
    select,
    filter(change) {
      setFilter(change);
      setOpened({ id: openId });
      select([]);
      handler.release();
    },
    step(by) {
      // A second key press can come before the first has been drawn.
      const from = idIn(location.pathname);
      const index = items.findIndex(({ id }) => id === from);
      const next = items[index < 0 ? 0 : index + by];
      if (next) open(next.id);
      if (live.hasMore && !live.isLoadingMore && index + 2 >= items.length) live.loadMore();
    },
    toggle: (id) => select((now) => (now.includes(id) ? now.filter((other) => other !== id) : [...now, id])),
    handle(ids) {
      // Nobody is handled unless it is they who are on the screen.
      if (idIn(location.pathname) !== openId) return;
      handler.handle(ids.map((id) => ({ id, row: kept.find((row) => row.id === id) ?? rowOf(id) })));
    },
  };
}

function idIn(pathname: string): string | undefined {
  return pathname.slice(INBOX_PATH.length + 1) || undefined;
}

const longestWaitFirst = byTime<InboxItem>(({ waitingSince, lastMessageAt }) => waitingSince ?? lastMessageAt);
const oldestFirst = byTime<InboxItem>(({ lastMessageAt }) => lastMessageAt);

const isInLine = ({ waitingSince, inBurst }: InboxItem): boolean => waitingSince !== null && !inBurst;

function inboxOrder(one: InboxItem, other: InboxItem): number {
  if (one.urgent !== other.urgent) return one.urgent ? -1 : 1;
  if (one.urgent || (isInLine(one) && isInLine(other))) return longestWaitFirst(one, other);
  return Number(isInLine(other)) - Number(isInLine(one)) || oldestFirst(other, one);
}
