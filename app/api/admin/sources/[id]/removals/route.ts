import { route } from "@/lib/http/route";
import { settleRemovals } from "@/lib/imports/sources/conflicts";

export const POST = route("POST /api/admin/sources/[id]/removals", ({ params, body }) =>
  settleRemovals(params.id, body.keep),
);
