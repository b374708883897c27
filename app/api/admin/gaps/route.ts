import { gap } from "@/lib/contracts/gaps";
import { listQuery, pageOf } from "@/lib/contracts/list";
import { listGaps } from "@/lib/coaching/gaps/list-gaps";
import { route } from "@/lib/http/route";

export const GET = route(
  {
    summary: "List what the site has not written, most asked first",
    access: "admin",
    query: listQuery,
    response: pageOf(gap),
  },
  ({ query }) => listGaps(query),
);
