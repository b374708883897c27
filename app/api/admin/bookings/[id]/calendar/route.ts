import { calendarFile } from "@/lib/bookings/calendar-file";
import { downloadQuery } from "@/lib/contracts/list";
import { route } from "@/lib/http/route";

export const GET = route(
  {
    summary: "Download a booking as a calendar file",
    access: "owner",
    query: downloadQuery,
    produces: "text/calendar",
    errors: ["conflict"],
  },
  ({ params, query, locale }) => calendarFile(params.id, query.lang ?? locale),
);
