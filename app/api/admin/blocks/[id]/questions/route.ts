import { route } from "@/lib/http/route";
import { addWording } from "@/lib/teaching/save-lesson";

export const POST = route("POST /api/admin/blocks/[id]/questions", ({ params, body }) =>
  addWording("block", params.id, body),
);
