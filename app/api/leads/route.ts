import { route } from "@/lib/http/route";
import { postLead } from "@/lib/leads/post-lead";

export const POST = route("POST /api/leads", postLead);

export { preflight as OPTIONS } from "@/lib/http/preflight";
