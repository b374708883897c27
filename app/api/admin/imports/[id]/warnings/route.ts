import { route } from "@/lib/http/route";
import { listWarnings } from "@/lib/imports/list-warnings";

export const GET = route("GET /api/admin/imports/[id]/warnings", ({ params, query, locale }) =>
  listWarnings(params.id, query, locale),
);
