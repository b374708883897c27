import { route } from "@/lib/http/route";
import { listSources } from "@/lib/imports/sources/list-sources";

export const GET = route("GET /api/admin/sources", ({ query, locale }) => listSources(query, locale));
