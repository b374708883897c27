import { idempotencyOf } from "@/lib/http/idempotency";
import { route } from "@/lib/http/route";
import { createApiToken, listApiTokens } from "@/lib/team/api-tokens";

export const GET = route("GET /api/admin/tokens", ({ query }) => listApiTokens(query));

export const POST = route("POST /api/admin/tokens", (call) =>
  createApiToken(call.body, call.staff, idempotencyOf(call)),
);
