"use client";
import { Download, PhoneCall, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { formatContact } from "@/components/console/people/format-contact";
import { useFilter } from "@/components/console/shell/use-filter";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { SearchInput, Select } from "@/components/ui/field";
import { LoadedList } from "@/components/ui/loaded";
import { Page } from "@/components/ui/page";
import { Row, Rows } from "@/components/ui/rows";
import { Segmented } from "@/components/ui/segmented";
import { oneOf } from "@/lib/client/one-of";
import { bookingsExportLink, useBookings } from "@/lib/client/resources/bookings";
import { useDebounced } from "@/lib/client/use-debounced";
import { useLocale, useMessages } from "@/lib/client/use-locale";
import type { Booking } from "@/lib/contracts/bookings";
import { bookingMessages } from "@/lib/i18n/bookings";
import { commonMessages } from "@/lib/i18n/common";
import { BookingBadges } from "./booking-badges";
import { BookingWindow } from "./booking-window";
import { DownloadLink } from "./download-link";
import { PendingDrafts } from "./pending-drafts";
import { RequestHeading } from "./request-heading";

const NO_FILTER = { status: "", source: "", search: "" };

export function BookingQueue(): ReactNode {
  const t = useMessages(bookingMessages);
  const common = useMessages(commonMessages);
  const lang = useLocale();
  const [filter, setFilter] = useFilter(NO_FILTER);
  const query = {
    status: oneOf(t.statuses, filter.status),
    source: oneOf(t.sources, filter.source),
    search: useDebounced(filter.search.trim()),
  };
  const list = useBookings({ query, refreshMs: 5_000 });
  const statuses = Object.entries({ "": common.all, ...t.statuses }).map(([value, label]) => ({ value, label }));

  const empty = Object.values(query).some(Boolean) ? (
    <EmptyState
      icon={SearchX}
      title={t.noMatch}
      hint={t.noMatchHint}
      action={<Button onClick={() => setFilter(NO_FILTER)}>{t.clearFilters}</Button>}
    />
  ) : (
    <EmptyState
      icon={PhoneCall}
      title={t.none}
      hint={t.noneHint}
      action={
        <ButtonLink href="/book" target="_blank">
          {t.openForm}
        </ButtonLink>
      }
    />
  );
  const exportLink = (
    <DownloadLink href={bookingsExportLink({ query: { ...query, lang } })}>
      <Download aria-hidden />
      {t.exportCsv}
    </DownloadLink>
  );

  return (
    <Page title={t.title} description={t.description} actions={exportLink}>
      <PendingDrafts />
      <div className="flex flex-wrap items-center gap-2">
        <Segmented
          label={t.status}
          value={filter.status}
          options={statuses}
          onChange={(status) => setFilter({ status })}
        />
        <div className="w-full sm:w-32">
          <Select
            aria-label={t.source}
            value={filter.source}
            onChange={({ target }) => setFilter({ source: target.value })}
          >
            {Object.entries({ "": t.anySource, ...t.sources }).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
        </div>
        <SearchInput
          label={t.search}
          maxLength={200}
          className="flex-1 basis-64"
          value={filter.search}
          onChange={({ target }) => setFilter({ search: target.value })}
        />
      </div>
      <LoadedList list={list} empty={empty}>
        {(bookings) => (
          <Rows>
            {bookings.map((booking) => (
              <BookingRow key={booking.id} booking={booking} />
            ))}
          </Rows>
        )}
      </LoadedList>
    </Page>
  );
}

function BookingRow({ booking }: { booking: Booking }): ReactNode {
  return (
    <Row href={`/admin/bookings/${booking.id}`}>
      <div className="flex min-w-0 flex-1 flex-col gap-1">
        <RequestHeading at={booking.createdAt}>
          <span className="max-w-full truncate font-medium">{booking.name ?? formatContact(booking.contact)}</span>
          {booking.name && <span className="max-w-full truncate text-muted">{formatContact(booking.contact)}</span>}
          <span className="flex gap-2">
            <BookingBadges booking={booking} />
          </span>
        </RequestHeading>
        <p className="truncate">{booking.topic}</p>
        <p className="flex gap-1.5 text-[13px]">
          <PhoneCall aria-hidden className="mt-0.5 size-3.5 shrink-0 text-muted" />
          <BookingWindow {...booking} />
        </p>
      </div>
    </Row>
  );
}
