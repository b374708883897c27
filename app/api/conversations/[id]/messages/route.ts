import { route } from "@/lib/http/route";
import { transcriptFor } from "@/lib/mail/resuming/chat-access";

export const GET = route("GET /api/conversations/[id]/messages", ({ visitor, params, query }) =>
  transcriptFor(visitor, params.id, query),
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
