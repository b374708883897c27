import { route } from "@/lib/http/route";
import { createApiToken, listApiTokens } from "@/lib/team/api-tokens";

export const GET = route("GET /api/admin/tokens", ({ query }) => listApiTokens(query));

export const POST = route("POST /api/admin/tokens", ({ body, staff }) => createApiToken(body, staff));
