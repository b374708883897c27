import { route } from "@/lib/http/route";
import { changeChannel, removeChannel } from "@/lib/notifications/channels";

export const PATCH = route("PATCH /api/admin/channels/[id]", ({ params, body }) => changeChannel(params.id, body));

export const DELETE = route("DELETE /api/admin/channels/[id]", ({ params }) => removeChannel(params.id));
