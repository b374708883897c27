import { addFollowUp } from "@/lib/bookings/add-follow-up";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/admin/bookings/[id]/follow-ups", ({ params, body, staff }) =>
  addFollowUp(params.id, body.text, staff),
);
