"use client";
import { Inbox, Keyboard, SearchX } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useRef } from "react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { SearchInput } from "@/components/ui/field";
import { LoadedList } from "@/components/ui/loaded";
import { Segmented } from "@/components/ui/segmented";
import { isComposing } from "@/lib/client/is-composing";
import { useMessages } from "@/lib/client/use-locale";
import { inboxMessages } from "@/lib/i18n/inbox";
import { InboxRow } from "./inbox-row";
import { SavedRepliesButton } from "./saved-replies-button";
import { SelectionBar } from "./selection-bar";
import { type InboxList, VIEWS } from "./use-inbox-list";
import { useKeys, withKey } from "./use-keys";

export function ListPane({ inbox, onShowKeys }: { inbox: InboxList; onShowKeys: () => void }): ReactNode {
  const t = useMessages(inboxMessages);
  const { view, search, list } = inbox;
  const searchBox = useRef<HTMLInputElement>(null);
  useKeys({ search: () => searchBox.current?.select() });

  function leaveOnEnter(event: KeyboardEvent<HTMLInputElement>): void {
    if (["Enter", "Escape"].includes(event.key) && !isComposing(event.nativeEvent)) event.currentTarget.blur();
  }

  const empty = search.trim() ? (
    <EmptyState icon={SearchX} title={t.noMatch} hint={list.hasMore ? t.noRecentMatchHint : t.noMatchHint} />
  ) : (
    <EmptyState icon={Inbox} {...t.empty[view]} />
  );
  return (
    <>
      <header className="flex flex-col gap-2 border-b px-3 pb-3 [&>[role=group]]:w-full">
        <div className="-mb-2 flex h-14 items-center gap-1">
          <h1 className="flex-1 pl-1 text-base font-semibold">{t.title}</h1>
          <SavedRepliesButton />
          <Button
            small
            variant="ghost"
            className="max-md:hidden"
            aria-label={t.commands.keys}
            title={withKey(t.commands.keys, "keys")}
            onClick={onShowKeys}
          >
            <Keyboard aria-hidden />
          </Button>
        </div>
        <Segmented
          label={t.show}
          value={view}
          options={VIEWS.map((value) => ({ value, label: t.views[value] }))}
          onChange={(chosen) => inbox.filter({ view: chosen })}
        />
        {/* One takes the other's place, so that no row moves when the first is ticked. */}
        {inbox.selected.length > 0 ? (
          <SelectionBar inbox={inbox} />
        ) : (
          <SearchInput
            ref={searchBox}
            label={t.search}
            maxLength={200}
            value={search}
            onChange={({ target }) => inbox.filter({ search: target.value })}
            onKeyDown={leaveOnEnter}
          />
        )}
      </header>
      <div className="relative min-h-0 flex-1 overflow-y-auto pb-16">
        <LoadedList list={list} empty={<div className="p-3">{empty}</div>}>
          {(rows) => (
            <ul aria-label={t.conversations} className="divide-y border-b">
              {rows.map((row) => (
                <InboxRow key={row.item.id} row={row} inbox={inbox} />
              ))}
            </ul>
          )}
        </LoadedList>
      </div>
    </>
  );
}
