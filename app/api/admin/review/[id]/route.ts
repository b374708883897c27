import { getReplyToFix } from "@/lib/coaching/review/get-reply-to-fix";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/review/[id]", ({ params }) => getReplyToFix(params.id));
