import { examineLatest } from "@/lib/coaching/review/examine";
import { route } from "@/lib/http/route";
import { getInsights } from "@/lib/insights/get-insights";

export const GET = route("GET /api/admin/insights", async ({ query }) => {
  await examineLatest();
  return getInsights(query);
});
