import { markAllHandled } from "@/lib/desk/mark-handled";
import { idempotencyOf } from "@/lib/http/idempotency";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/admin/handlings", (call) => markAllHandled(call.body, idempotencyOf(call).mark));
