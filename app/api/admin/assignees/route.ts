import { listAssignees } from "@/lib/desk/assign";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/assignees", ({ query }) => listAssignees(query));
