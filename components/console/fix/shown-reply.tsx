import type { ReactNode } from "react";
import { KindBadge } from "@/components/console/inbox/kind-badge";
import { MessageText } from "@/components/console/inbox/message-text";
import { ReplyDetails } from "@/components/console/inbox/reply-details";
import type { ReplyContent } from "@/lib/contracts/chat";

/** A reply on its own, outside any conversation. */
export function ShownReply({ reply }: { reply: ReplyContent }): ReactNode {
  return (
    <div
      data-role="assistant"
      className="flex max-w-2xl flex-col gap-2.5 rounded-lg border bg-surface px-3 py-2.5 text-ink"
    >
      <div className="flex gap-1.5">
        <KindBadge kind={reply.kind} />
        {reply.also && <KindBadge kind={reply.also} />}
      </div>
      <MessageText role="assistant" text={reply.text} links={reply.links} />
      <ReplyDetails reply={{ ...reply, id: "", createdAt: "" }} />
    </div>
  );
}
