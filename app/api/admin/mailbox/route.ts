import { route } from "@/lib/http/route";
import { getMailbox, removeMailbox, saveMailbox } from "@/lib/mail/receiving/mailbox";

export const GET = route("GET /api/admin/mailbox", ({ locale }) => getMailbox(locale));

export const PUT = route("PUT /api/admin/mailbox", ({ body, locale }) => saveMailbox(body, locale));

export const DELETE = route("DELETE /api/admin/mailbox", () => removeMailbox());
