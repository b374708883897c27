import { route } from "@/lib/http/route";
import { markLead } from "@/lib/leads/mark-lead";

export const PATCH = route("PATCH /api/admin/leads/[id]", ({ params, body }) => markLead(params.id, body.handled));
