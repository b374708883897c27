import { route } from "@/lib/http/route";
import { listPeople } from "@/lib/people/list-people";

export const GET = route("GET /api/admin/people", ({ query }) => listPeople(query));
