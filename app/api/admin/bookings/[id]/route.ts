import { getBooking } from "@/lib/bookings/get-booking";
import { setBookingStatus } from "@/lib/bookings/set-booking-status";
import { bookingDetail, bookingPatch } from "@/lib/contracts/bookings";
import { route } from "@/lib/http/route";

export const GET = route(
  { summary: "Read a booking, with its follow-ups and attached messages", access: "owner", response: bookingDetail },
  ({ params }) => getBooking(params.id),
);

export const PATCH = route(
  { summary: "Set a booking's status", access: "owner", body: bookingPatch, response: bookingDetail },
  ({ params, body }) => setBookingStatus(params.id, body.status),
);
