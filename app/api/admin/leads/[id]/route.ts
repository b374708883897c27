import { lead, leadPatch } from "@/lib/contracts/leads";
import { route } from "@/lib/http/route";
import { markLead } from "@/lib/leads/mark-lead";

export const PATCH = route(
  { summary: "Mark a message handled, or reopen it", access: "owner", body: leadPatch, response: lead },
  ({ params, body }) => markLead(params.id, body.handled),
);
