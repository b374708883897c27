import { leadFilter } from "@/lib/contracts/leads";
import { downloadQuery } from "@/lib/contracts/list";
import { route } from "@/lib/http/route";
import { exportLeads } from "@/lib/leads/export-leads";

export const GET = route(
  {
    summary: "Export messages left as CSV",
    access: "owner",
    query: leadFilter.extend(downloadQuery.shape),
    produces: "text/csv",
  },
  ({ query: { lang, ...filter }, locale }) => exportLeads(filter, lang ?? locale),
);
