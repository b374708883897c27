import { handBack } from "@/lib/desk/hand-back";
import { route } from "@/lib/http/route";

export const DELETE = route("DELETE /api/admin/conversations/[id]/takeover", ({ params }) => handBack(params.id));
