import { route } from "@/lib/http/route";
import { getLesson } from "@/lib/teaching/read-lessons";
import { deleteLesson, editLesson } from "@/lib/teaching/save-lesson";

export const GET = route("GET /api/admin/answers/[id]", ({ params }) => getLesson("answer", params.id));

export const PATCH = route("PATCH /api/admin/answers/[id]", ({ params, body }) =>
  editLesson("answer", params.id, body),
);

export const DELETE = route("DELETE /api/admin/answers/[id]", ({ params }) => deleteLesson("answer", params.id));
