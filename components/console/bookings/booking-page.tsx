"use client";
import { CalendarPlus, History, MessagesSquare } from "lucide-react";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { JoinedLeads } from "@/components/console/leads/joined-leads";
import { LeadRow } from "@/components/console/leads/lead-row";
import { WriteEmail } from "@/components/console/mail/write-email";
import { formatContact } from "@/components/console/people/format-contact";
import { timelinePath } from "@/components/console/people/person-paths";
import { Time } from "@/components/console/shell/time";
import { ButtonLink } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { Card, Page } from "@/components/ui/page";
import { Rows } from "@/components/ui/rows";
import { Segmented } from "@/components/ui/segmented";
import { calendarLink, setBookingStatus, useBooking } from "@/lib/client/resources/bookings";
import { useAction } from "@/lib/client/use-action";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { BookingDetail, BookingStatus } from "@/lib/contracts/bookings";
import { bookingMessages } from "@/lib/i18n/bookings";
import { BookingBadges } from "./booking-badges";
import { BookingWindow } from "./booking-window";
import { ContactLink } from "./contact-link";
import { DownloadLink } from "./download-link";
import { FollowUps } from "./follow-ups";

const STATUSES: BookingStatus[] = ["new", "contacted", "closed", "spam"];

export function BookingPage(): ReactNode {
  const t = useMessages(bookingMessages);
  const { id } = useParams<{ id: string }>();
  const query = useBooking({ id, refreshMs: 10_000 });
  const { data } = query;
  return (
    <Page
      title={data ? (data.name ?? formatContact(data.contact)) : t.request}
      back={{ href: "/admin/bookings", label: t.title }}
      description={
        data && (
          <div className="flex flex-wrap gap-2">
            <BookingBadges booking={data} />
          </div>
        )
      }
      actions={data && <Links booking={data} />}
    >
      <Loaded query={query}>
        {(booking) => (
          <>
            <Request booking={booking} />
            {booking.leads.length > 0 && (
              <Card title={t.attached} description={t.attachedHint}>
                <Rows>
                  {booking.leads.map((lead) => (
                    <LeadRow key={lead.id} lead={lead} isOnItsBooking />
                  ))}
                </Rows>
              </Card>
            )}
            <JoinedLeads to={booking.id} />
            <FollowUps booking={booking} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Links({ booking }: { booking: BookingDetail }): ReactNode {
  const t = useMessages(bookingMessages);
  const lang = useLocale();
  return (
    <>
      {booking.conversationId && (
        <ButtonLink href={`/admin/inbox/${booking.conversationId}`}>
          <MessagesSquare aria-hidden />
          {t.openChat}
        </ButtonLink>
      )}
      <WriteEmail kind="booking" id={booking.id} contact={booking.contact} />
      <ButtonLink href={timelinePath({ contact: booking.contact })}>
        <History aria-hidden />
        {t.timeline}
      </ButtonLink>
      {booking.startsAt && (
        <DownloadLink href={calendarLink({ id: booking.id, query: { lang } })}>
          <CalendarPlus aria-hidden />
          {t.calendar}
        </DownloadLink>
      )}
    </>
  );
}

function Request({ booking }: { booking: BookingDetail }): ReactNode {
  const t = useMessages(bookingMessages);
  const setStatus = useAction((status: BookingStatus) => setBookingStatus({ id: booking.id, body: { status } }));
  const statuses = STATUSES.map((value) => ({ value, label: t.statuses[value] }));
  const shown = (setStatus.isPending && setStatus.variables) || booking.status;
  return (
    <Card
      title={t.request}
      actions={<Segmented label={t.status} value={shown} options={statuses} onChange={setStatus.mutate} />}
    >
      <ErrorNotice error={setStatus.error} />
      <dl className="grid gap-x-6 sm:grid-cols-[6rem_1fr] sm:gap-y-3 [&_dd]:min-w-0 max-sm:[&_dd]:mb-3 [&_dt]:text-muted">
        <dt>{t.contact}</dt>
        <dd>
          <ContactLink contact={booking.contact} />
        </dd>
        <dt>{t.when}</dt>
        <dd>
          <BookingWindow {...booking} />
        </dd>
        <dt>{t.topic}</dt>
        <dd className="whitespace-pre-wrap wrap-anywhere">{booking.topic}</dd>
        <dt>{t.received}</dt>
        <dd>
          <Time at={booking.createdAt} />
        </dd>
      </dl>
    </Card>
  );
}
