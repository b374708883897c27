"use client";
import clsx from "clsx";
import type { ReactNode } from "react";
import { AttachmentList } from "@/components/console/attachments/attachment-list";
import { FoldedReply } from "@/components/console/inbox/folded-reply";
import { KindBadge } from "@/components/console/inbox/kind-badge";
import { MessageText } from "@/components/console/inbox/message-text";
import { Time } from "@/components/console/shell/time";
import { Badge } from "@/components/ui/badge";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import { DOOR_NAMES } from "@/lib/contracts/doors";
import type { TimelineMessage } from "@/lib/contracts/timeline";
import { timelineMessages } from "@/lib/i18n/timeline";
import { transcriptMessages } from "@/lib/i18n/transcript";
import type { Chat } from "./arrange-timeline";
import { EntryCard } from "./entry-card";

const SPEAKERS = { visitor: "text-ink", assistant: "text-muted", staff: "text-accent" };

export function ChatCard({ chat }: { chat: Chat }): ReactNode {
  const t = useMessages(timelineMessages);
  const locale = useLocale();
  const door = chat.messages[0]?.door;
  return (
    <EntryCard
      item={chat}
      origin={door ? DOOR_NAMES[door][locale] : undefined}
      links={[{ href: `/admin/inbox/${chat.conversationId}`, label: t.openChat }]}
    >
      {chat.messages.map((message) => (
        <Line key={message.id} message={message} />
      ))}
    </EntryCard>
  );
}

function Line({ message }: { message: TimelineMessage }): ReactNode {
  const t = useMessages(transcriptMessages);
  const { role, kind, text, links } = message;
  return (
    <div
      data-role={role}
      className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-3 sm:grid-cols-[4.5rem_minmax(0,1fr)_auto]"
    >
      <span className={clsx("truncate text-xs leading-6 font-medium", SPEAKERS[role])}>
        {message.authorName ?? t[role]}
      </span>
      <div
        className={clsx(
          "max-sm:order-last max-sm:col-span-2",
          role === "assistant" ? "[&_.prose]:text-muted" : "font-medium",
        )}
      >
        {role === "assistant" && kind !== "answer" ? (
          <FoldedReply text={text} links={links} />
        ) : (
          !message.wordless && <MessageText role={role} text={text} links={links} />
        )}
        <AttachmentList conversationId={message.conversationId} files={message.attachments} />
      </div>
      <span className="flex h-6 items-center justify-end gap-2 text-xs text-muted">
        {(kind === "answer" || kind === "stop" || kind === "handoff") && <KindBadge kind={kind} />}
        {role === "staff" && <Badge tone="accent">{t.staff}</Badge>}
        <Time at={message.at} show="time" />
      </span>
    </div>
  );
}
