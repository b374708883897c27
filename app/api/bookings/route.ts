import { postBooking } from "@/lib/bookings/post-booking";
import { bookingReceipt, bookingRequest } from "@/lib/contracts/bookings";
import { route } from "@/lib/http/route";

export const POST = route(
  {
    summary: "Ask for a call-back. A draft that was already used answers 200 with its booking",
    access: "visitor-optional",
    rateLimit: "booking",
    body: bookingRequest,
    status: 201,
    response: bookingReceipt,
    errors: ["not_found", "booking_closed", "draft_expired", "idempotency_conflict", "conflict"],
  },
  postBooking,
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
