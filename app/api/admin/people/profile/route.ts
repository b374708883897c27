import { route } from "@/lib/http/route";
import { getProfile } from "@/lib/people/get-profile";

export const GET = route("GET /api/admin/people/profile", ({ query }) => getProfile(query));
