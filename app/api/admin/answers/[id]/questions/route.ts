import { route } from "@/lib/http/route";
import { addWording } from "@/lib/teaching/save-lesson";

export const POST = route("POST /api/admin/answers/[id]/questions", ({ params, body }) =>
  addWording("answer", params.id, body),
);
