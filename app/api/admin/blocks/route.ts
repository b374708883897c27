import { idempotencyOf } from "@/lib/http/idempotency";
import { route } from "@/lib/http/route";
import { listLessons } from "@/lib/teaching/read-lessons";
import { createLesson } from "@/lib/teaching/save-lesson";

export const GET = route("GET /api/admin/blocks", ({ query }) => listLessons("block", query));

export const POST = route("POST /api/admin/blocks", (call) =>
  createLesson("block", call.body, idempotencyOf(call).mark),
);
