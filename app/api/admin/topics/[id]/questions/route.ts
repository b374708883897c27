import { route } from "@/lib/http/route";
import { addWording } from "@/lib/teaching/save-lesson";

export const POST = route("POST /api/admin/topics/[id]/questions", ({ params, body }) =>
  addWording("topic", params.id, body),
);
