import { listBookings } from "@/lib/bookings/list-bookings";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/bookings", ({ query }) => listBookings(query));
