import { getGap } from "@/lib/coaching/gaps/list-gaps";
import { dismissGap } from "@/lib/coaching/gaps/settle-gap";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/gaps/[id]", ({ params }) => getGap(params.id));

export const DELETE = route("DELETE /api/admin/gaps/[id]", ({ params }) => dismissGap(params.id));
