import { makeChecksDue } from "@/lib/coaching/checks/run-checks";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/admin/checks/runs", () => makeChecksDue());
