import { route } from "@/lib/http/route";
import { getInsights } from "@/lib/insights/get-insights";

export const GET = route("GET /api/admin/insights", ({ query }) => getInsights(query));
