import { listChecks } from "@/lib/coaching/checks/list-checks";
import { saveCheck } from "@/lib/coaching/checks/save-checks";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/checks", ({ query }) => listChecks(query));

export const POST = route("POST /api/admin/checks", ({ body }) => saveCheck(body));
