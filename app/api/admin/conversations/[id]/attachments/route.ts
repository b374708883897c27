import { digestOf, receiveFile } from "@/lib/attachments/check-file";
import { requireCarried } from "@/lib/connections/outgoing/require-carried";
import { replyWithFile } from "@/lib/desk/reply-with-file";
import { idempotencyOf } from "@/lib/http/idempotency";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/admin/conversations/[id]/attachments", async ({ params, staff, request }) => {
  const file = await receiveFile(request);
  await requireCarried(params.id, file);
  return replyWithFile(params.id, staff, file, idempotencyOf({ request, staff, body: digestOf(file) }).mark);
});
