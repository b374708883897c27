import { checkGap } from "@/lib/coaching/gaps/settle-gap";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/admin/gaps/[id]/check", ({ params, body }) => checkGap(params.id, body.slug));
