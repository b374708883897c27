import { dismissBurst } from "@/lib/desk/burst";
import { route } from "@/lib/http/route";

export const DELETE = route("DELETE /api/admin/waiting/burst", dismissBurst);
