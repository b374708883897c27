import { lead, leadFilter, leadListQuery, leadPatch } from "../leads";
import { downloadQuery, pageOf } from "../list";
import type { RouteSpecs } from "./route-spec";

export const leadRoutes = {
  "GET /api/admin/leads": {
    summary: "List messages left, newest first",
    access: "owner",
    query: leadListQuery,
    response: pageOf(lead),
  },
  "PATCH /api/admin/leads/[id]": {
    summary: "Mark a message handled, or reopen it",
    access: "owner",
    body: leadPatch,
    response: lead,
  },
  "GET /api/admin/leads/export": {
    summary: "Export messages left as CSV",
    access: "owner",
    query: leadFilter.extend(downloadQuery.shape),
    produces: "text/csv",
  },
} satisfies RouteSpecs;
