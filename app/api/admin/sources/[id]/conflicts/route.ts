import { conflictChoice, sourceConflict } from "@/lib/contracts/imports";
import { listQuery, pageOf } from "@/lib/contracts/list";
import { route } from "@/lib/http/route";
import { listConflicts, settleConflict } from "@/lib/imports/sources/conflicts";

export const GET = route(
  {
    summary: "List the pages that a sync left for the owner to decide",
    access: "admin",
    query: listQuery,
    response: pageOf(sourceConflict),
  },
  ({ params, query }) => listConflicts(params.id, query),
);

export const POST = route(
  {
    summary: "Keep the owner's version of a page, or the source's",
    access: "admin",
    body: conflictChoice,
    errors: ["conflict"],
  },
  ({ params, body }) => settleConflict(params.id, body),
);
