import { route } from "@/lib/http/route";
import { listLeads } from "@/lib/leads/list-leads";

export const GET = route("GET /api/admin/leads", ({ query }) => listLeads(query));
