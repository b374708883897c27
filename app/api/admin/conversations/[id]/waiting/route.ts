import { markHandled } from "@/lib/desk/mark-handled";
import { route } from "@/lib/http/route";

export const DELETE = route("DELETE /api/admin/conversations/[id]/waiting", ({ params }) => markHandled(params.id));
