import { getTrace } from "@/lib/conversations/get-trace";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/messages/[id]/trace", ({ params }) => getTrace(params.id));
