"use client";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useMessages } from "@/lib/client/use-locale";
import { LIMITS } from "@/lib/contracts/limits";
import { inboxMessages } from "@/lib/i18n/inbox";
import { AssigneeSelect } from "./assignee-select";
import type { InboxList } from "./use-inbox-list";
import { withKey } from "./use-keys";

export function SelectionBar({ inbox }: { inbox: InboxList }): ReactNode {
  const t = useMessages(inboxMessages);
  const { selected, handler } = inbox;
  const all = (inbox.list.items ?? []).slice(0, LIMITS.pageItems).map(({ item }) => item.id);
  const isAll = selected.length >= all.length;
  return (
    <div role="toolbar" aria-label={t.selected(selected.length)} className="flex h-9 items-center gap-1.5">
      <label title={isAll ? t.selectNone : t.selectAll} className="flex h-full items-center gap-2 pl-2 tabular-nums">
        <input
          type="checkbox"
          aria-label={t.selectAll}
          className="size-4 accent-accent"
          checked={isAll}
          onChange={() => inbox.select(isAll ? [] : all)}
        />
        {selected.length}
      </label>
      <AssigneeSelect conversationIds={selected} className="flex-1" />
      <Button
        small
        variant="primary"
        title={withKey(t.markHandled, "handled")}
        disabled={handler.isPending}
        onClick={() => inbox.handle(selected)}
      >
        {t.markHandled}
      </Button>
      <Button
        small
        variant="ghost"
        className="px-1!"
        aria-label={t.selectNone}
        title={t.selectNone}
        onClick={() => inbox.select([])}
      >
        <X aria-hidden />
      </Button>
    </div>
  );
}
