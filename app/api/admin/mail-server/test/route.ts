import { route } from "@/lib/http/route";
import { testMailServer } from "@/lib/notifications/mail/smtp";

export const POST = route("POST /api/admin/mail-server/test", ({ locale }) => testMailServer(locale));
