import "server-only";
import type { Booking, BookingFilter } from "@/lib/contracts/bookings";
import type { Locale } from "@/lib/contracts/locale";
import { type Columns, csvResponse, timeCell } from "@/lib/http/csv-response";
import { bookingMessages } from "@/lib/i18n/bookings";
import { getSettings } from "@/lib/settings/get-settings";
import { listBookings } from "./list-bookings";

export async function exportBookings(filter: BookingFilter, locale: Locale): Promise<Response> {
  const t = bookingMessages[locale];
  const { timeZone } = await getSettings();
  const columns: Columns<Booking> = [
    [`${t.received} (${timeZone})`, (booking) => timeCell(booking.createdAt, timeZone)],
    [t.name, (booking) => booking.name],
    [t.contact, (booking) => booking.contact],
    [t.topic, (booking) => booking.topic],
    [`${t.from} (${timeZone})`, (booking) => timeCell(booking.startsAt, timeZone)],
    [`${t.to} (${timeZone})`, (booking) => timeCell(booking.endsAt, timeZone)],
    [t.theirZone, (booking) => booking.timeZone],
    [t.source, (booking) => t.sources[booking.source]],
    [t.status, (booking) => t.statuses[booking.status]],
    [t.id, (booking) => booking.id],
  ];
  return csvResponse("bookings", columns, (query) => listBookings({ ...filter, ...query }));
}
