import { serveFile } from "@/lib/attachments/serve-file";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/conversations/[id]/attachments/[attachmentId]", ({ params, request }) =>
  serveFile(request, { id: params.attachmentId, message: { conversationId: params.id } }),
);
