"use client";
import clsx from "clsx";
import type { ReactNode } from "react";
import { pathOf } from "@/components/console/home/request-kinds";
import { WaitBadge } from "@/components/console/home/wait-badge";
import { type Tone, TONES } from "@/components/ui/badge";
import { Button, ButtonLink } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { handBack } from "@/lib/client/resources/inbox";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { ConversationDetail } from "@/lib/contracts/inbox";
import { inboxMessages } from "@/lib/i18n/inbox";
import { withKey } from "./use-keys";

type Props = { conversation: ConversationDetail; onHandle: () => void };

/** Whether staff hold the conversation and whether the visitor waits, each with the way to end it. */
export function ConversationState({ conversation, onHandle }: Props): ReactNode {
  const t = useMessages(inboxMessages);
  const { id, waitingSince, takenOverBy, handoffReasons, waitsAs } = conversation;
  const release = useAction(() => handBack({ id }));
  const handle = (
    <Button small title={withKey(t.markHandled, "handled")} onClick={onHandle}>
      {t.markHandled}
    </Button>
  );
  const giveBack = (
    <Button small busy={release.isPending} onClick={() => release.mutate()}>
      {t.handBack}
    </Button>
  );

  return (
    <>
      {/* First, so that it does not move under the pointer when a wait ends. */}
      {takenOverBy !== null && (
        <Strip tone="accent" action={giveBack}>
          {t.held(takenOverBy)}
        </Strip>
      )}
      {waitingSince && (
        <Strip tone="warn" action={handle}>
          {handoffReasons.map((reason) => t.reasons[reason]).join(" · ") || t.waitsForPerson}
          <WaitBadge since={waitingSince} />
        </Strip>
      )}
      {waitsAs.map(({ type, id: requestId, since }) => (
        <Strip
          key={requestId}
          tone="warn"
          action={
            type === "booking" ? (
              <ButtonLink small href={pathOf(type, requestId)}>
                {t.openBooking}
              </ButtonLink>
            ) : (
              !waitingSince && handle
            )
          }
        >
          {t.waitsAs[type]}
          <WaitBadge since={since} />
        </Strip>
      ))}
      <ErrorNotice error={release.error} />
    </>
  );
}

function Strip({ tone, action, children }: { tone: Tone; action: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div
      role="status"
      className={clsx("flex items-center gap-3 border-b px-3 py-1.5 text-[13px] lg:px-4", TONES[tone])}
    >
      <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 wrap-anywhere">{children}</span>
      <span className="flex text-ink">{action}</span>
    </div>
  );
}
