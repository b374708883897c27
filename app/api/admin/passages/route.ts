import { route } from "@/lib/http/route";
import { searchPassages } from "@/lib/teaching/search-passages";

export const GET = route("GET /api/admin/passages", ({ query }) => searchPassages(query.q));
