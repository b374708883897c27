import { readTranscript } from "@/lib/desk/read-transcript";
import { replyAsStaff } from "@/lib/desk/reply-as-staff";
import { idempotencyOf } from "@/lib/http/idempotency";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/conversations/[id]/messages", ({ params, query }) =>
  readTranscript(params.id, query),
);

export const POST = route("POST /api/admin/conversations/[id]/messages", (call) =>
  replyAsStaff(call.params.id, call.staff, call.body.text, idempotencyOf(call).mark),
);
