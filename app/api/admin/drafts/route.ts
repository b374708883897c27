import { listPendingDrafts } from "@/lib/bookings/list-pending-drafts";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/drafts", ({ query }) => listPendingDrafts(query));
