import { changeConnection, removeConnection } from "@/lib/connections/manage-connections";
import { route } from "@/lib/http/route";

export const PATCH = route("PATCH /api/admin/connections/[id]", ({ params, body, locale }) =>
  changeConnection(params.id, body, locale),
);

export const DELETE = route("DELETE /api/admin/connections/[id]", ({ params }) => removeConnection(params.id));
