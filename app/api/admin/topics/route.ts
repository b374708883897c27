import { idempotencyOf } from "@/lib/http/idempotency";
import { route } from "@/lib/http/route";
import { listLessons } from "@/lib/teaching/read-lessons";
import { createLesson } from "@/lib/teaching/save-lesson";

export const GET = route("GET /api/admin/topics", ({ query }) => listLessons("topic", query));

export const POST = route("POST /api/admin/topics", (call) =>
  createLesson("topic", call.body, idempotencyOf(call).mark),
);
