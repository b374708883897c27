import { listBookings } from "@/lib/bookings/list-bookings";
import { booking, bookingListQuery } from "@/lib/contracts/bookings";
import { pageOf } from "@/lib/contracts/list";
import { route } from "@/lib/http/route";

export const GET = route(
  { summary: "List bookings, newest first", access: "owner", query: bookingListQuery, response: pageOf(booking) },
  ({ query }) => listBookings(query),
);
