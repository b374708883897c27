import { reportPresence } from "@/lib/conversations/presence";
import { route } from "@/lib/http/route";
import { chatAccess } from "@/lib/mail/resuming/chat-access";

export const PUT = route("PUT /api/conversations/[id]/presence", async ({ visitor, params, body }) =>
  reportPresence((await chatAccess(visitor, params.id)).visitorId, params.id, body),
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
