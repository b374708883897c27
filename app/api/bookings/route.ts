import { postBooking } from "@/lib/bookings/post-booking";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/bookings", postBooking);

export { preflight as OPTIONS } from "@/lib/http/preflight";
