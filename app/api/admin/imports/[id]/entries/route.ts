import { route } from "@/lib/http/route";
import { listImportEntries } from "@/lib/imports/get-import";

export const GET = route("GET /api/admin/imports/[id]/entries", ({ params, query, locale }) =>
  listImportEntries(params.id, query, locale),
);
