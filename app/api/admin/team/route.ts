import { route } from "@/lib/http/route";
import { listMembers } from "@/lib/team/members";

export const GET = route("GET /api/admin/team", ({ query }) => listMembers(query));
