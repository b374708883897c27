import { listPendingDrafts } from "@/lib/bookings/list-pending-drafts";
import { pendingDraft } from "@/lib/contracts/bookings";
import { listQuery, pageOf } from "@/lib/contracts/list";
import { route } from "@/lib/http/route";

export const GET = route(
  {
    summary: "List drafts that visitors may still confirm",
    access: "owner",
    query: listQuery,
    response: pageOf(pendingDraft),
  },
  ({ query }) => listPendingDrafts(query),
);
