import { route } from "@/lib/http/route";
import { readTimeline } from "@/lib/people/read-timeline";

export const GET = route("GET /api/admin/timeline", ({ query }) => readTimeline(query));
