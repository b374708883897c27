import { markReply } from "@/lib/coaching/review/mark-reply";
import { route } from "@/lib/http/route";

export const PUT = route("PUT /api/admin/review/[id]/mark", ({ params, body }) => markReply(params.id, body.mark));
