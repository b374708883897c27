import { getConversation } from "@/lib/desk/get-conversation";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/conversations/[id]", ({ params }) => getConversation(params.id));
