import { route } from "@/lib/http/route";
import { getSearchStatus } from "@/lib/search/meaning/search-status";

export const GET = route("GET /api/admin/search", () => getSearchStatus());
