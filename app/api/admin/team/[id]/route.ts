import { route } from "@/lib/http/route";
import { changeRole, removeMember } from "@/lib/team/members";

export const PATCH = route("PATCH /api/admin/team/[id]", ({ params, body }) => changeRole(params.id, body.role));

export const DELETE = route("DELETE /api/admin/team/[id]", ({ params }) => removeMember(params.id));
