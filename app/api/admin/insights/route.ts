import { insights, insightsQuery } from "@/lib/contracts/insights";
import { route } from "@/lib/http/route";
import { getInsights } from "@/lib/insights/get-insights";

export const GET = route(
  { summary: "Read the figures of a period", access: "owner", query: insightsQuery, response: insights },
  ({ query }) => getInsights(query),
);
