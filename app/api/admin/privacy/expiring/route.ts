import { route } from "@/lib/http/route";
import { countExpiring } from "@/lib/privacy/apply-retention";

export const GET = route("GET /api/admin/privacy/expiring", ({ query }) => countExpiring(query.days));
