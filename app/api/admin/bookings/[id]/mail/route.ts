import { getBookingMail, mailBooking } from "@/lib/bookings/mail-booking";
import { idempotencyOf } from "@/lib/http/idempotency";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/bookings/[id]/mail", ({ params }) => getBookingMail(params.id));

export const POST = route("POST /api/admin/bookings/[id]/mail", (call) =>
  mailBooking(call.params.id, { staff: call.staff, text: call.body.text, mark: idempotencyOf(call).mark }),
);
