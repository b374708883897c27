import { idempotencyOf } from "@/lib/http/idempotency";
import { route } from "@/lib/http/route";
import { invite, listInvitations } from "@/lib/team/invitations";

export const GET = route("GET /api/admin/invitations", ({ query }) => listInvitations(query));

export const POST = route("POST /api/admin/invitations", (call) => invite(call.body, call.staff, idempotencyOf(call)));
