import { route } from "@/lib/http/route";
import { removeSource } from "@/lib/imports/sources/remove-source";
import { scheduleSync } from "@/lib/imports/sources/sync-source";

export const PATCH = route("PATCH /api/admin/sources/[id]", ({ params, body }) =>
  scheduleSync(params.id, body.syncHours),
);

export const DELETE = route("DELETE /api/admin/sources/[id]", ({ params, query }) =>
  removeSource(params.id, query.articles),
);
