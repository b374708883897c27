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
import type { ChatMessage } from "@/lib/contracts/chat";
import { LIMITS } from "@/lib/contracts/limits";
import { inboxMessages } from "@/lib/i18n/inbox";
import { MessageBubble } from "./message-bubble";

export function Transcript({ conversationId }: { conversationId: string }): ReactNode {
  const t = useMessages(inboxMessages);
  const list = useTranscript({ id: conversationId, query: { limit: LIMITS.pageItems }, refreshMs: 2_000 });
  const voiding = useAction((id: string) => voidDraft({ id }));

  // Staff answer the last message, so every page is read.
  useEffect(() => {
    if (list.hasMore && !list.isLoadingMore && !list.error) list.loadMore();
  }, [list]);

  function controls(message: ChatMessage): ReactNode {
    if (message.role !== "assistant") return null;
    const { draft } = message;
    return (
      <>
        {draft?.state === "pending" && (
          <Button small variant="danger" busy={voiding.isPending} onClick={() => voiding.mutate(draft.id)}>
            <Ban aria-hidden />
            {t.voidDraft}
          </Button>
        )}
        <TraceButton messageId={message.id} />
        <FixButton reply={message} />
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
        className="flex min-h-32 flex-col-reverse overflow-y-auto rounded-lg border"
      >
        <div className="mb-auto flex flex-col gap-3 p-3 sm:p-4">
          {!list.items && !list.error && <Loading />}
          {list.items?.map((message) => (
            <MessageBubble key={message.id} message={message}>
              {controls(message)}
            </MessageBubble>
          ))}
        </div>
      </div>
      <ErrorNotice error={list.error} onRetry={list.refetch} />
      <ErrorNotice error={voiding.error} />
    </>
  );
}
