import { serveFile } from "@/lib/attachments/serve-file";
import { route } from "@/lib/http/route";
import { chatAccess } from "@/lib/mail/resuming/chat-access";

export const GET = route(
  "GET /api/conversations/[id]/attachments/[attachmentId]",
  async ({ visitor, params, request }) => {
    const { visitorId, only } = await chatAccess(visitor, params.id);
    const message = { conversation: { id: params.id, visitorId }, AND: only };
    return serveFile(request, { id: params.attachmentId, message });
  },
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
