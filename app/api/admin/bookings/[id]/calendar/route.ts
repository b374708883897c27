import { calendarFile } from "@/lib/bookings/calendar-file";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/bookings/[id]/calendar", ({ params, query, locale }) =>
  calendarFile(params.id, query.lang ?? locale),
);
