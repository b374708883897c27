import { insights, insightsQuery } from "../insights";
import type { RouteSpecs } from "./route-spec";

export const insightRoutes = {
  "GET /api/admin/insights": {
    summary: "Read the figures of a period",
    access: "owner",
    query: insightsQuery,
    response: insights,
  },
} satisfies RouteSpecs;
