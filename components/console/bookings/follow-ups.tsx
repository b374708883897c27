"use client";
import { type FormEvent, type ReactNode, useState } from "react";
import { Time } from "@/components/console/shell/time";
import { Button } from "@/components/ui/button";
import { Field, Textarea } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { fieldError } from "@/lib/client/request-error";
import { addFollowUp } from "@/lib/client/resources/bookings";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { BookingDetail } from "@/lib/contracts/bookings";
import { bookingMessages } from "@/lib/i18n/bookings";

export function FollowUps({ booking }: { booking: BookingDetail }): ReactNode {
  const t = useMessages(bookingMessages);
  const [text, setText] = useState("");
  const add = useAction(
    (sent: string, keys) => addFollowUp({ id: booking.id, body: { text: sent }, keys }),
    () => setText(""),
  );
  const problem = fieldError(add.error, "text");

  function submit(event: FormEvent): void {
    event.preventDefault();
    add.mutate(text);
  }

  function type(typed: string): void {
    // After the box was emptied, even the same words are a new follow-up.
    if (typed === "" && !add.isPending) add.reset();
    setText(typed);
  }

  return (
    <Card title={t.followUps} description={t.followUpsHint}>
      {booking.followUps.length > 0 && (
        <ol className="flex flex-col gap-3">
          {booking.followUps.map((followUp) => (
            <li key={followUp.id} className="border-l-2 border-good pl-3">
              <p className="text-[13px] text-muted">
                <span className="font-medium text-ink">{followUp.authorName}</span> · <Time at={followUp.createdAt} />
              </p>
              <p className="whitespace-pre-wrap wrap-anywhere">{followUp.text}</p>
            </li>
          ))}
        </ol>
      )}
      <form onSubmit={submit} className="flex flex-col gap-3">
        <Field label={t.followUp} error={problem}>
          <Textarea value={text} placeholder={t.followUpExample} onChange={({ target }) => type(target.value)} />
        </Field>
        <ErrorNotice error={problem ? null : add.error} />
        <Button type="submit" variant="primary" className="self-start" busy={add.isPending}>
          {t.addFollowUp}
        </Button>
      </form>
    </Card>
  );
}
