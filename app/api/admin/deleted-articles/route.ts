import { listDeleted } from "@/lib/articles/versions/read-versions";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/deleted-articles", ({ query }) => listDeleted(query));
