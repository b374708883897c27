import { exportBookings } from "@/lib/bookings/export-bookings";
import { bookingFilter } from "@/lib/contracts/bookings";
import { downloadQuery } from "@/lib/contracts/list";
import { route } from "@/lib/http/route";

export const GET = route(
  {
    summary: "Export bookings as CSV",
    access: "owner",
    query: bookingFilter.extend(downloadQuery.shape),
    produces: "text/csv",
  },
  ({ query: { lang, ...filter }, locale }) => exportBookings(filter, lang ?? locale),
);
