import { setFeedback } from "@/lib/conversations/set-feedback";
import { route } from "@/lib/http/route";

export const PUT = route("PUT /api/messages/[id]/feedback", ({ visitor, params, body }) =>
  setFeedback(visitor.id, params.id, body.feedback),
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
