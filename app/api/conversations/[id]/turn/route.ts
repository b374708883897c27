import { cancelTurn } from "@/lib/conversations/cancel-turn";
import { route } from "@/lib/http/route";

export const DELETE = route("DELETE /api/conversations/[id]/turn", ({ visitor, params }) =>
  cancelTurn(visitor.id, params.id),
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
