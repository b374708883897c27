import { exportBookings } from "@/lib/bookings/export-bookings";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/bookings/export", ({ query: { lang, ...filter }, locale }) =>
  exportBookings(filter, lang ?? locale),
);
