"use client";
import type { ReactNode } from "react";
import { pathOf } from "@/components/console/home/request-kinds";
import { WaitBadge } from "@/components/console/home/wait-badge";
import { Button, ButtonLink } from "@/components/ui/button";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { handBack, markHandled } from "@/lib/client/resources/inbox";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { ConversationDetail } from "@/lib/contracts/inbox";
import { inboxMessages } from "@/lib/i18n/inbox";

/** Whether the visitor waits and whether staff hold the conversation, each with the way to end it. */
export function ConversationState({ conversation }: { conversation: ConversationDetail }): ReactNode {
  const t = useMessages(inboxMessages);
  const { id, waitingSince, takenOverBy, handoffReasons, waitsAs } = conversation;
  const end = useAction((state: "waiting" | "takeover") =>
    state === "waiting" ? markHandled({ id }) : handBack({ id }),
  );

  function button(state: "waiting" | "takeover", label: string): ReactNode {
    return (
      <Button small busy={end.isPending && end.variables === state} onClick={() => end.mutate(state)}>
        {label}
      </Button>
    );
  }

  return (
    <>
      {waitingSince && (
        <Notice tone="warn" action={button("waiting", t.markHandled)}>
          <span className="flex flex-wrap items-center gap-x-2">
            {handoffReasons.map((reason) => t.reasons[reason]).join(" · ") || t.waitsForPerson}
            <WaitBadge since={waitingSince} />
          </span>
        </Notice>
      )}
      {waitsAs.map(({ type, id: requestId, since }) => (
        <Notice
          key={requestId}
          tone="warn"
          action={
            type === "booking" ? (
              <ButtonLink small href={pathOf(type, requestId)}>
                {t.openBooking}
              </ButtonLink>
            ) : (
              !waitingSince && button("waiting", t.markHandled)
            )
          }
        >
          <span className="flex flex-wrap items-center gap-x-2">
            {t.waitsAs[type]}
            <WaitBadge since={since} />
          </span>
        </Notice>
      ))}
      {takenOverBy !== null && <Notice action={button("takeover", t.handBack)}>{t.held(takenOverBy)}</Notice>}
      <ErrorNotice error={end.error} />
    </>
  );
}
