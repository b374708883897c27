import { idempotencyOf } from "@/lib/http/idempotency";
import { route } from "@/lib/http/route";
import { createChannel, listChannels } from "@/lib/notifications/channels";

export const GET = route("GET /api/admin/channels", ({ query }) => listChannels(query));

export const POST = route("POST /api/admin/channels", (call) => createChannel(call.body, idempotencyOf(call)));
