import { route } from "@/lib/http/route";
import { getLesson } from "@/lib/teaching/read-lessons";
import { deleteLesson, editLesson } from "@/lib/teaching/save-lesson";

export const GET = route("GET /api/admin/blocks/[id]", ({ params }) => getLesson("block", params.id));

export const PATCH = route("PATCH /api/admin/blocks/[id]", ({ params, body }) => editLesson("block", params.id, body));

export const DELETE = route("DELETE /api/admin/blocks/[id]", ({ params }) => deleteLesson("block", params.id));
