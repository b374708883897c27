import { addSavedReply, listSavedReplies } from "@/lib/desk/saved-replies";
import { idempotencyOf } from "@/lib/http/idempotency";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/saved-replies", ({ query }) => listSavedReplies(query));

export const POST = route("POST /api/admin/saved-replies", (call) =>
  addSavedReply(call.body, idempotencyOf(call).mark),
);
