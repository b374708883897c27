import { changeSavedReply, deleteSavedReply } from "@/lib/desk/saved-replies";
import { route } from "@/lib/http/route";

export const PUT = route("PUT /api/admin/saved-replies/[id]", ({ params, body }) => changeSavedReply(params.id, body));

export const DELETE = route("DELETE /api/admin/saved-replies/[id]", ({ params }) => deleteSavedReply(params.id));
