import { deleteCheck } from "@/lib/coaching/checks/save-checks";
import { route } from "@/lib/http/route";

export const DELETE = route("DELETE /api/admin/checks/[id]", ({ params }) => deleteCheck(params.id));
