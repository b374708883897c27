import { summariseChecks } from "@/lib/coaching/checks/list-checks";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/checks/summary", () => summariseChecks());
