import { listInbox } from "@/lib/desk/list-inbox";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/conversations", ({ query, staff }) => listInbox(query, staff.userId));
