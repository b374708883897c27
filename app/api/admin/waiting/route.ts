import { listQuery, pageOf } from "@/lib/contracts/list";
import { waitingItem } from "@/lib/contracts/waiting";
import { listWaiting } from "@/lib/desk/list-waiting";
import { route } from "@/lib/http/route";

export const GET = route(
  {
    summary: "List who is still waiting, longest first",
    access: "owner",
    query: listQuery,
    response: pageOf(waitingItem),
  },
  ({ query }) => listWaiting(query),
);
