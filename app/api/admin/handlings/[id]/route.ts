import { undoHandling } from "@/lib/desk/undo-handling";
import { route } from "@/lib/http/route";

export const DELETE = route("DELETE /api/admin/handlings/[id]", ({ params }) => undoHandling(params.id));
