import { z } from "zod";
import { renewDraft } from "@/lib/bookings/renew-draft";
import { draftCard } from "@/lib/contracts/chat";
import { route } from "@/lib/http/route";

export const POST = route(
  {
    summary: "Give an expired draft ten more minutes",
    access: "visitor",
    rateLimit: "action",
    response: z.object({ draft: draftCard }),
    errors: ["not_found", "conflict", "booking_closed", "draft_expired"],
  },
  ({ visitor, params }) => renewDraft(visitor, params.id),
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
