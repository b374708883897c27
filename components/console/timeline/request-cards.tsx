"use client";
import { CalendarClock, Check } from "lucide-react";
import type { ReactNode } from "react";
import { BookingWindow } from "@/components/console/bookings/booking-window";
import { pathOf } from "@/components/console/home/request-kinds";
import { WaitBadge } from "@/components/console/home/wait-badge";
import { MessageText } from "@/components/console/inbox/message-text";
import { Badge } from "@/components/ui/badge";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { TimelineBooking, TimelineFollowUp, TimelineLead } from "@/lib/contracts/timeline";
import { formatTimeBetween } from "@/lib/i18n/format-duration";
import { timelineMessages } from "@/lib/i18n/timeline";
import { EntryCard } from "./entry-card";

export function BookingCard({ booking }: { booking: TimelineBooking }): ReactNode {
  const t = useMessages(timelineMessages);
  const locale = useLocale();
  const { at, status, firstFollowUpAt, conversationId } = booking;
  const links = [
    ...(conversationId ? [{ href: `/admin/inbox/${conversationId}`, label: t.openChat }] : []),
    { href: pathOf("booking", booking.id), label: t.openBooking },
  ];
  return (
    <EntryCard item={booking} origin={t.sources[booking.source]} links={links}>
      <MessageText text={booking.text} />
      <p className="flex gap-1.5 text-[13px]">
        <CalendarClock aria-hidden className="mt-0.5 size-3.5 shrink-0 text-muted" />
        <BookingWindow startsAt={booking.startsAt} endsAt={booking.endsAt} timeZone={booking.timeZone} />
      </p>
      <Footer name={booking.name}>
        {firstFollowUpAt && <Done>{t.followedUpAfter(formatTimeBetween(at, firstFollowUpAt, locale))}</Done>}
        {!firstFollowUpAt && status === "new" && <WaitBadge since={at} />}
        {status !== "new" && <Badge>{t.statuses[status]}</Badge>}
      </Footer>
    </EntryCard>
  );
}

export function LeadCard({ lead }: { lead: TimelineLead }): ReactNode {
  const t = useMessages(timelineMessages);
  const locale = useLocale();
  const { at, handledAt, conversationId, bookingId } = lead;
  const links = [
    ...(conversationId ? [{ href: `/admin/inbox/${conversationId}`, label: t.openChat }] : []),
    bookingId
      ? { href: pathOf("booking", bookingId), label: t.openBooking }
      : { href: pathOf("lead", lead.id), label: t.openLead },
  ];
  return (
    <EntryCard item={lead} origin={bookingId ? t.aboutBooking : undefined} links={links}>
      <MessageText text={lead.text} />
      <Footer name={lead.name}>
        {handledAt ? <Done>{t.handledAfter(formatTimeBetween(at, handledAt, locale))}</Done> : <WaitBadge since={at} />}
      </Footer>
    </EntryCard>
  );
}

export function FollowUpCard({ followUp }: { followUp: TimelineFollowUp }): ReactNode {
  const t = useMessages(timelineMessages);
  const links = [{ href: pathOf("booking", followUp.bookingId), label: t.openBooking }];
  return (
    <EntryCard item={followUp} origin={followUp.authorName} links={links}>
      <MessageText text={followUp.text} />
    </EntryCard>
  );
}

/** The name is the one typed on this request, which need not be the one in the page's title. */
function Footer({ name, children }: { name: string | null; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      {children}
      {name && <span className="ml-auto text-xs text-muted wrap-anywhere">{name}</span>}
    </div>
  );
}

function Done({ children }: { children: string }): ReactNode {
  return (
    <Badge tone="good">
      <Check aria-hidden />
      {children}
    </Badge>
  );
}
