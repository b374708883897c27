import { createConnection, listConnections } from "@/lib/connections/manage-connections";
import { idempotencyOf } from "@/lib/http/idempotency";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/connections", ({ query, locale }) => listConnections(query, locale));

export const POST = route("POST /api/admin/connections", (call) =>
  createConnection(call.body, call.locale, idempotencyOf(call).mark),
);
