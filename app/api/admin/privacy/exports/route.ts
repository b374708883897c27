import { route } from "@/lib/http/route";
import { exportPerson } from "@/lib/privacy/export-person";

export const POST = route("POST /api/admin/privacy/exports", ({ body }) => exportPerson(body));
