import { cancelTurn } from "@/lib/conversations/cancel-turn";
import { route } from "@/lib/http/route";

export const DELETE = route(
  { summary: "Stop the reply being worked on", access: "visitor", rateLimit: "action", errors: ["not_found"] },
  ({ visitor, params }) => cancelTurn(visitor.id, params.id),
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
