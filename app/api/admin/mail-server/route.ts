import { route } from "@/lib/http/route";
import { retryMailNow } from "@/lib/mail/sending/retry-mail-now";
import { getMailServer, removeMailServer, saveMailServer } from "@/lib/notifications/mail-server";

export const GET = route("GET /api/admin/mail-server", () => getMailServer());

export const PUT = route("PUT /api/admin/mail-server", async ({ body }) => {
  const saved = await saveMailServer(body);
  await retryMailNow();
  return saved;
});

export const DELETE = route("DELETE /api/admin/mail-server", () => removeMailServer());
