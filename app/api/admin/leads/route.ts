import { lead, leadListQuery } from "@/lib/contracts/leads";
import { pageOf } from "@/lib/contracts/list";
import { route } from "@/lib/http/route";
import { listLeads } from "@/lib/leads/list-leads";

export const GET = route(
  { summary: "List messages left, newest first", access: "owner", query: leadListQuery, response: pageOf(lead) },
  ({ query }) => listLeads(query),
);
