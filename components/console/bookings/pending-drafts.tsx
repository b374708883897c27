"use client";
import type { ReactNode } from "react";
import { formatContact } from "@/components/console/people/format-contact";
import { Time } from "@/components/console/shell/time";
import { ButtonLink } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { LoadedList } from "@/components/ui/loaded";
import { Row, Rows } from "@/components/ui/rows";
import { usePendingDrafts, voidDraft } from "@/lib/client/resources/bookings";
import { useMessages } from "@/lib/client/use-locale";
import type { PendingDraft } from "@/lib/contracts/bookings";
import { bookingMessages } from "@/lib/i18n/bookings";
import { BookingWindow } from "./booking-window";

/** Takes no room while there are none, which is most of the time. */
export function PendingDrafts(): ReactNode {
  const t = useMessages(bookingMessages);
  const list = usePendingDrafts({ query: { limit: 5 }, refreshMs: 5_000 });
  if (!list.items?.length) return null;
  return (
    <section className="flex flex-col gap-2">
      <div>
        <h2 className="font-semibold">{t.drafts}</h2>
        <p className="text-[13px] text-muted">{t.draftsHint}</p>
      </div>
      <LoadedList list={list} empty={null}>
        {(drafts) => (
          <Rows>
            {drafts.map((draft) => (
              <DraftRow key={draft.id} draft={draft} />
            ))}
          </Rows>
        )}
      </LoadedList>
    </section>
  );
}

function DraftRow({ draft }: { draft: PendingDraft }): ReactNode {
  const t = useMessages(bookingMessages);
  return (
    <Row className="flex-wrap bg-canvas">
      <div className="min-w-0 flex-1 basis-64">
        <p className="truncate">
          <span className="font-medium">{draft.name ?? formatContact(draft.contact)}</span> · {draft.topic}
        </p>
        <p className="text-[13px]">
          <BookingWindow {...draft} />
        </p>
      </div>
      <span className="text-[13px] text-muted">
        {t.validUntil} <Time at={draft.expiresAt} show="time" />
      </span>
      <ButtonLink small href={`/admin/inbox/${draft.conversationId}`}>
        {t.openChat}
      </ButtonLink>
      <ConfirmButton
        small
        question={t.voidQuestion}
        consequence={t.voidConsequence}
        confirmLabel={t.void}
        act={() => voidDraft({ id: draft.id })}
      >
        {t.void}
      </ConfirmButton>
    </Row>
  );
}
