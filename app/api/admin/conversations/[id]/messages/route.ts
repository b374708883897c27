import { readTranscript } from "@/lib/desk/read-transcript";
import { replyAsStaff } from "@/lib/desk/reply-as-staff";
import { route } from "@/lib/http/route";

export const GET = route("GET /api/admin/conversations/[id]/messages", ({ params, query }) =>
  readTranscript(params.id, query),
);

export const POST = route("POST /api/admin/conversations/[id]/messages", ({ params, staff, body }) =>
  replyAsStaff(params.id, staff, body.text),
);
