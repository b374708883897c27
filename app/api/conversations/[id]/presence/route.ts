import { reportPresence } from "@/lib/conversations/presence";
import { route } from "@/lib/http/route";

export const PUT = route("PUT /api/conversations/[id]/presence", ({ visitor, params, body }) =>
  reportPresence(visitor.id, params.id, body),
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
