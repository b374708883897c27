import { getBooking } from "@/lib/bookings/get-booking";
import { setBookingStatus } from "@/lib/bookings/set-booking-status";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/bookings/[id]", ({ params }) => getBooking(params.id));

export const PATCH = route("PATCH /api/admin/bookings/[id]", ({ params, body }) =>
  setBookingStatus(params.id, body.status),
);
