import "server-only";
import { searchFilter } from "@/lib/contacts/search-filter";
import type { Booking, BookingListQuery } from "@/lib/contracts/bookings";
import type { Page } from "@/lib/contracts/list";
import { db } from "@/lib/db/database";
import { newestFirst, toNewestPage } from "@/lib/db/page";
import { toBooking, WITH_OPEN_LEADS } from "./to-booking";

export async function listBookings({ status, source, search, ...query }: BookingListQuery): Promise<Page<Booking>> {
  const page = newestFirst(query);
  const rows = await db().booking.findMany({
    ...page,
    where: { ...page.where, status, source, OR: await searchFilter(search, "topic") },
    include: WITH_OPEN_LEADS,
  });
  return toNewestPage(rows, query.limit, toBooking);
}
