import { route } from "@/lib/http/route";
import { testMailbox } from "@/lib/mail/receiving/imap";

export const POST = route("POST /api/admin/mailbox/test", ({ locale }) => testMailbox(locale));
