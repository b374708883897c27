import { idempotencyOf } from "@/lib/http/idempotency";
import { route } from "@/lib/http/route";
import { syncSource } from "@/lib/imports/sources/sync-source";

export const POST = route("POST /api/admin/sources/[id]/syncs", (call) =>
  syncSource(call.params.id, idempotencyOf(call).mark),
);
