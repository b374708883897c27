import { listGaps } from "@/lib/coaching/gaps/list-gaps";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/gaps", ({ query }) => listGaps(query));
