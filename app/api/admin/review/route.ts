import { listReview } from "@/lib/coaching/review/list-review";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/review", ({ query }) => listReview(query));
