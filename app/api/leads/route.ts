import { leadInput, leadReceipt } from "@/lib/contracts/leads";
import { route } from "@/lib/http/route";
import { postLead } from "@/lib/leads/post-lead";

export const POST = route(
  {
    summary: "Leave a message",
    access: "visitor-optional",
    rateLimit: "lead",
    body: leadInput,
    status: 201,
    response: leadReceipt,
    errors: ["not_found", "idempotency_conflict", "conflict"],
  },
  postLead,
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
