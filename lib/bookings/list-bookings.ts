import "server-only";
import type { Booking, BookingListQuery } from "@/lib/contracts/bookings";
import type { Page } from "@/lib/contracts/list";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { newestFirst, toNewestPage } from "@/lib/db/page";
import { matchingRequests } from "@/lib/people/matching-requests";
import { toBooking, WITH_OPEN_LEADS } from "./to-booking";

export async function listBookings({ status, source, search, ...query }: BookingListQuery): Promise<Page<Booking>> {
  const page = newestFirst(query);
  const among = Prisma.sql`
    ${status ? Prisma.sql`status = ${status}::"BookingStatus"` : Prisma.sql`true`}
    AND ${source ? Prisma.sql`source::text = ${source}` : Prisma.sql`true`}`;
  const matches = await matchingRequests("Booking", search, among, query);
  const rows = await db().booking.findMany({
    ...page,
    where: { ...page.where, status, source, id: matches && { in: matches } },
    include: WITH_OPEN_LEADS,
  });
  return toNewestPage(rows, query.limit, toBooking);
}
