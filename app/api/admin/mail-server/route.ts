import { route } from "@/lib/http/route";
import { getMailServer, removeMailServer, saveMailServer } from "@/lib/notifications/mail-server";

export const GET = route("GET /api/admin/mail-server", () => getMailServer());

export const PUT = route("PUT /api/admin/mail-server", ({ body }) => saveMailServer(body));

export const DELETE = route("DELETE /api/admin/mail-server", () => removeMailServer());
