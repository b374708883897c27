import { idempotencyOf } from "@/lib/http/idempotency";
import { route } from "@/lib/http/route";
import { getLeadMail, mailLead } from "@/lib/leads/mail-lead";

export const GET = route("GET /api/admin/leads/[id]/mail", ({ params }) => getLeadMail(params.id));

export const POST = route("POST /api/admin/leads/[id]/mail", (call) =>
  mailLead(call.params.id, { staff: call.staff, text: call.body.text, mark: idempotencyOf(call).mark }),
);
