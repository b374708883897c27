import { missesOfGap, toGap } from "@/lib/coaching/gaps/list-gaps";
import { dismissGap } from "@/lib/coaching/gaps/settle-gap";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/gaps/[id]", ({ params }) => missesOfGap(params.id).then(toGap));

export const DELETE = route("DELETE /api/admin/gaps/[id]", ({ params }) => dismissGap(params.id));
