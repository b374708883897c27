"use client";
import { type ReactNode, useRef } from "react";
import { MessageBubble } from "@/components/console/inbox/message-bubble";
import { TraceButton } from "@/components/console/trace/trace-button";
import { ButtonLink } from "@/components/ui/button";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { checkGap } from "@/lib/client/resources/gaps";
import { type Action, useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { Gap, GapCheck as Result } from "@/lib/contracts/gaps";
import { gapMessages } from "@/lib/i18n/gaps";

type Check = Action<string, Result>;

/** Takes the slug of the article just saved. A closed gap is gone, so later saves keep that result. */
export function useGapCheck(gap: Gap | undefined): Check {
  const last = useRef<Result>(undefined);
  return useAction(async (slug: string) => {
    if (!last.current?.closed) last.current = await checkGap({ id: gap?.id ?? "", body: { slug } });
    return last.current;
  });
}

export function GapCheck({ gap, check }: { gap: Gap; check: Check }): ReactNode {
  const t = useMessages(gapMessages);
  if (check.error) return <ErrorNotice error={check.error} />;
  if (!check.data) return <Notice>{check.isPending ? t.asking : `${t.willAsk} “${gap.question}”`}</Notice>;
  const { closed, reply } = check.data;
  const back = (
    <ButtonLink small href="/admin/review">
      {t.backToGaps}
    </ButtonLink>
  );
  return (
    <div ref={scrollIntoView} className="flex flex-col gap-3">
      <Notice tone={closed ? "good" : "warn"} action={closed && back}>
        {closed ? t.closed : t.stillOpen}
      </Notice>
      {reply && (
        <MessageBubble message={{ ...reply, role: "assistant" }}>
          <TraceButton messageId={reply.id} />
        </MessageBubble>
      )}
    </div>
  );
}

function scrollIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
