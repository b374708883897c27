"use client";
import { Ban } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { FixButton } from "@/components/console/fix/fix-button";
import { TraceButton } from "@/components/console/trace/trace-button";
import { Button } from "@/components/ui/button";
import { ErrorNotice, Loading } from "@/components/ui/notice";
import { voidDraft } from "@/lib/client/resources/bookings";
import { useTranscript } from "@/lib/client/resources/inbox";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { ConversationDetail, DeskMessage } from "@/lib/contracts/inbox";
import { LIMITS } from "@/lib/contracts/limits";
import { inboxMessages } from "@/lib/i18n/inbox";
import { DeliveryNote } from "./delivery-note";
import { deliveryOf } from "./delivery-of";
import { MessageBubble } from "./message-bubble";

export function Transcript({ conversation }: { conversation: ConversationDetail }): ReactNode {
  const t = useMessages(inboxMessages);
  const list = useTranscript({ id: conversation.id, query: { limit: LIMITS.pageItems }, refreshMs: 2_000 });
  const voiding = useAction((id: string) => voidDraft({ id }));

  // Staff answer the last message, so every page is read.
  useEffect(() => {
    if (list.hasMore && !list.isLoadingMore && !list.error) list.loadMore();
  }, [list]);

  const lastWritten = list.items?.findLastIndex(({ role }) => role === "visitor") ?? -1;

  function controls(message: DeskMessage, before?: DeskMessage): ReactNode {
    if (message.role !== "assistant") return null;
    const { draft } = message;
    // A file is no question, so its reply has nothing to teach.
    const followsFile = before?.role === "visitor" && before.wordless;
    return (
      <>
        {draft?.state === "pending" && (
          <Button small variant="danger" busy={voiding.isPending} onClick={() => voiding.mutate(draft.id)}>
            <Ban aria-hidden />
            {t.voidDraft}
          </Button>
        )}
        <TraceButton messageId={message.id} />
        {!followsFile && <FixButton reply={message} />}
      </>
    );
  }

  return (
    <>
      {/* A reversed column starts at its end and stays there as messages arrive, unless the reader has scrolled up. */}
      <div
        role="log"
        aria-label={t.transcript}
        tabIndex={0}
        className="flex relative min-h-32 flex-1 flex-col-reverse overflow-y-auto -outline-offset-2"
      >
        <div className="mb-auto flex flex-col gap-3 p-3 lg:p-4">
          {!list.items && !list.error && <Loading />}
          {list.items?.map((message, index) => {
            const delivery = deliveryOf(message, conversation, index < lastWritten);
            return (
              <MessageBubble
                key={message.id}
                message={message}
                conversationId={conversation.id}
                note={delivery && <DeliveryNote delivery={delivery} />}
              >
                {controls(message, list.items?.[index - 1])}
              </MessageBubble>
            );
          })}
        </div>
      </div>
      <ErrorNotice error={list.error} onRetry={list.refetch} />
      <ErrorNotice error={voiding.error} />
    </>
  );
}
