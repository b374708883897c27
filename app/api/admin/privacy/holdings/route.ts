import { route } from "@/lib/http/route";
import { getHoldings } from "@/lib/privacy/get-holdings";

export const GET = route("GET /api/admin/privacy/holdings", ({ query }) => getHoldings(query));
