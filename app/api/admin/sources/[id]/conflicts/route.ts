import { route } from "@/lib/http/route";
import { listConflicts, settleConflict } from "@/lib/imports/sources/conflicts";

export const GET = route("GET /api/admin/sources/[id]/conflicts", ({ params, query }) =>
  listConflicts(params.id, query),
);

export const POST = route("POST /api/admin/sources/[id]/conflicts", ({ params, body }) =>
  settleConflict(params.id, body),
);
