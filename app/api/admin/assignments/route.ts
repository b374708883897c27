import { assign } from "@/lib/desk/assign";
import { route } from "@/lib/http/route";

export const PUT = route("PUT /api/admin/assignments", ({ body }) => assign(body));
