import { route } from "@/lib/http/route";
import { cancelImport } from "@/lib/imports/cancel-import";
import { getImport } from "@/lib/imports/get-import";

export const GET = route("GET /api/admin/imports/[id]", ({ params, locale }) => getImport(params.id, locale));

export const DELETE = route("DELETE /api/admin/imports/[id]", ({ params }) => cancelImport(params.id));
