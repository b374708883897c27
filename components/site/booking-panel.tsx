"use client";
import { CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { FormFacts } from "@/lib/contracts/bookings";
import { bookingFormMessages } from "@/lib/i18n/booking-form";
import { formatWindowWithZone } from "@/lib/i18n/format-window";
import { BookingForm } from "./booking-form";
import type { SentRequest } from "./send-request";

/** The call-back form, its receipt, or word that it is closed. */
export function BookingPanel({ isOpen, contactDetails, openWindows }: FormFacts): ReactNode {
  const t = useMessages(bookingFormMessages);
  const [sent, setSent] = useState<SentRequest | null>(null);
  return (
    <div className="mx-auto flex max-w-xl flex-col gap-5">
      {sent ? (
        <Receipt sent={sent} onAnother={() => setSent(null)} />
      ) : (
        <header className="flex flex-col gap-1.5">
          <h1 className="text-2xl font-semibold tracking-tight">{isOpen ? t.title : t.closed}</h1>
          <p className="text-muted">{isOpen ? t.lead : contactDetails ? t.reachUs : t.tryLater}</p>
          {!isOpen && <p className="whitespace-pre-line wrap-anywhere">{contactDetails}</p>}
        </header>
      )}
      {isOpen && !sent && <BookingForm openWindows={openWindows} onSent={setSent} />}
    </div>
  );
}

function Receipt({ sent, onAnother }: { sent: SentRequest; onAnother: () => void }): ReactNode {
  const t = useMessages(bookingFormMessages);
  const locale = useLocale();
  return (
    <div className="flex flex-col items-start gap-3">
      <CircleCheck aria-hidden className="size-8 text-good" />
      <h1 tabIndex={-1} ref={focus} className="text-2xl font-semibold tracking-tight outline-none">
        {sent.amends ? t.changesSent : t.sent}
      </h1>
      <p className="text-muted">{sent.amends ? t.changesSentBody : t.sentBody}</p>
      <div className="flex w-full flex-col gap-1 rounded-lg bg-canvas p-4 wrap-anywhere">
        <p className="font-medium">{sent.contact}</p>
        <p>{formatWindowWithZone(sent.startsAt, sent.endsAt, sent.timeZone, locale)}</p>
        <p className="line-clamp-6 whitespace-pre-wrap text-muted">{sent.topic}</p>
      </div>
      <Button onClick={onAnother}>{t.another}</Button>
    </div>
  );
}

/** The button that had the focus is gone, and a screen reader should hear what took its place. */
function focus(heading: HTMLElement | null): void {
  heading?.focus();
}
