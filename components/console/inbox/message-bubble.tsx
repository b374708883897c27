"use client";
import clsx from "clsx";
import { ThumbsDown, ThumbsUp } from "lucide-react";
import type { ReactNode } from "react";
import { AttachmentList } from "@/components/console/attachments/attachment-list";
import { Time } from "@/components/console/shell/time";
import { Badge } from "@/components/ui/badge";
import { useMessages } from "@/lib/client/use-locale";
import type { ChatMessage } from "@/lib/contracts/chat";
import { transcriptMessages } from "@/lib/i18n/transcript";
import { FoldedReply } from "./folded-reply";
import { KindBadge } from "./kind-badge";
import { MessageText } from "./message-text";
import { ReplyDetails } from "./reply-details";

const BUBBLES = {
  visitor: "rounded-tl-sm bg-raised",
  assistant: "rounded-tr-sm border",
  staff: "rounded-tr-sm bg-accent-soft",
};

type Props = { message: ChatMessage; conversationId?: string; note?: ReactNode; children?: ReactNode };

/** One message as staff see it. `note` says how far it has got, and `children` are controls. Both stand under it. */
export function MessageBubble({ message, conversationId, note, children }: Props): ReactNode {
  const t = useMessages(transcriptMessages);
  const reply = message.role === "assistant" ? message : null;
  const said = message.role === "assistant" ? null : message;
  const side = message.role === "visitor" ? "items-start" : "items-end";
  return (
    <div data-role={message.role} className={clsx("flex min-w-0 flex-col gap-1", side)}>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
        <span className="font-medium text-ink">{message.role === "staff" ? message.authorName : t[message.role]}</span>
        {message.role === "staff" && <Badge tone="accent">{t.staff}</Badge>}
        {reply && <KindBadge kind={reply.kind} />}
        {reply?.also && <KindBadge kind={reply.also} />}
        <Time at={message.createdAt} />
      </div>
      <div className={clsx("flex max-w-[min(36rem,92%)] flex-col gap-2.5 rounded-xl px-3 py-2", BUBBLES[message.role])}>
        {reply?.draft ? (
          <FoldedReply text={message.text} />
        ) : (
          !said?.wordless && <MessageText role={message.role} text={message.text} links={reply?.links} />
        )}
        {conversationId && <AttachmentList conversationId={conversationId} files={said?.attachments} />}
        {reply && <ReplyDetails reply={reply} />}
      </div>
      {note}
      {(children || reply?.feedback) && (
        <div className="flex flex-wrap items-center gap-1.5">
          {reply?.feedback && (
            <Badge tone={reply.feedback === "up" ? "good" : "bad"}>
              {reply.feedback === "up" ? <ThumbsUp aria-hidden /> : <ThumbsDown aria-hidden />}
              {t.feedback[reply.feedback]}
            </Badge>
          )}
          {children}
        </div>
      )}
    </div>
  );
}
