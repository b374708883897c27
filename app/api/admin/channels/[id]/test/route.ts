import { route } from "@/lib/http/route";
import { sendTest } from "@/lib/notifications/send-test";

export const POST = route("POST /api/admin/channels/[id]/test", ({ params, locale }) => sendTest(params.id, locale));
