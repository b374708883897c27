import { route } from "@/lib/http/route";
import { exportLeads } from "@/lib/leads/export-leads";

export const GET = route("GET /api/admin/leads/export", ({ query: { lang, ...filter }, locale }) =>
  exportLeads(filter, lang ?? locale),
);
