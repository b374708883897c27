import { getAllowance } from "@/lib/connections/outgoing/allowance";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/conversations/[id]/allowance", ({ params }) => getAllowance(params.id));
