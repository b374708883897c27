import { listWaiting } from "@/lib/desk/list-waiting";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/waiting", ({ query }) => listWaiting(query));
