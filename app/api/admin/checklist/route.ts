import { dismissChecklist, getChecklist } from "@/lib/coaching/checklist";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/checklist", getChecklist);

export const DELETE = route("DELETE /api/admin/checklist", dismissChecklist);
