import { getTranscript } from "@/lib/conversations/get-transcript";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/conversations/[id]/messages", ({ visitor, params, query }) =>
  getTranscript(visitor.id, params.id, query),
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
