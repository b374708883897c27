import { feedbackRequest } from "@/lib/contracts/chat";
import { setFeedback } from "@/lib/conversations/set-feedback";
import { route } from "@/lib/http/route";

export const PUT = route(
  {
    summary: "Rate a reply, or take the rating back",
    access: "visitor",
    body: feedbackRequest,
    response: feedbackRequest,
    rateLimit: "action",
    errors: ["not_found"],
  },
  ({ visitor, params, body }) => setFeedback(visitor.id, params.id, body.feedback),
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
