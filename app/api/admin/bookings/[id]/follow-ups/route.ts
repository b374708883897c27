import { addFollowUp } from "@/lib/bookings/add-follow-up";
import { idempotencyOf } from "@/lib/http/idempotency";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/admin/bookings/[id]/follow-ups", (call) =>
  addFollowUp(call.params.id, call.body.text, call.staff, idempotencyOf(call).mark),
);
