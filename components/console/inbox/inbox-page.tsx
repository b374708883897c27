"use client";
import clsx from "clsx";
import { MessagesSquare } from "lucide-react";
import { type ReactNode, useState } from "react";
import { UndoBar } from "@/components/console/shell/undo-bar";
import { EmptyState } from "@/components/ui/empty-state";
import { useMessages } from "@/lib/client/use-locale";
import { inboxMessages } from "@/lib/i18n/inbox";
import { ConversationPane } from "./conversation-pane";
import { KeysDialog } from "./keys-dialog";
import { ListPane } from "./list-pane";
import { useInboxList } from "./use-inbox-list";
import { useKeys } from "./use-keys";

/** The list beside the open conversation. Where there is room for one pane, the address says which. */
export function InboxPage(): ReactNode {
  const t = useMessages(inboxMessages);
  const inbox = useInboxList();
  const [showsKeys, setShowsKeys] = useState(false);
  const { openId } = inbox;
  useKeys({
    next: () => inbox.step(1),
    previous: () => inbox.step(-1),
    select: () => openId && inbox.toggle(openId),
    handled: () => inbox.handle(inbox.selected.length > 0 ? inbox.selected : openId ? [openId] : []),
    undo: inbox.handler.undo,
    keys: () => setShowsKeys(true),
  });
  return (
    <div className="flex h-[calc(100dvh-3rem-1px)] md:h-dvh">
      <div
        className={clsx(
          "flex w-full min-w-0 shrink-0 flex-col lg:w-80 lg:border-r 2xl:w-96",
          openId && "max-lg:hidden",
        )}
      >
        <ListPane inbox={inbox} onShowKeys={() => setShowsKeys(true)} />
      </div>
      {openId ? (
        <ConversationPane key={openId} id={openId} inbox={inbox} />
      ) : (
        <div className="m-auto p-6 max-lg:hidden">
          <title>{`${t.title} · Frontdesk`}</title>
          <EmptyState icon={MessagesSquare} title={t.noneOpen} hint={t.noneOpenHint} />
        </div>
      )}
      <UndoBar handler={inbox.handler} />
      {showsKeys && <KeysDialog onClose={() => setShowsKeys(false)} />}
    </div>
  );
}
