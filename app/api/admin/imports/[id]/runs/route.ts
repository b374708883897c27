import { idempotencyOf } from "@/lib/http/idempotency";
import { route } from "@/lib/http/route";
import { runAfterPreview } from "@/lib/imports/start-import";

export const POST = route("POST /api/admin/imports/[id]/runs", (call) =>
  runAfterPreview(call.params.id, call.body, idempotencyOf(call).mark),
);
