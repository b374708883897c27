import { route } from "@/lib/http/route";
import { getLesson } from "@/lib/teaching/read-lessons";
import { deleteLesson, editLesson } from "@/lib/teaching/save-lesson";

export const GET = route("GET /api/admin/topics/[id]", ({ params }) => getLesson("topic", params.id));

export const PATCH = route("PATCH /api/admin/topics/[id]", ({ params, body }) => editLesson("topic", params.id, body));

export const DELETE = route("DELETE /api/admin/topics/[id]", ({ params }) => deleteLesson("topic", params.id));
