import { sourcePatch, sourceRemoval } from "@/lib/contracts/imports";
import { route } from "@/lib/http/route";
import { removeSource } from "@/lib/imports/sources/remove-source";
import { scheduleSync } from "@/lib/imports/sources/sync-source";

export const PATCH = route(
  { summary: "Set how often a source syncs", access: "admin", body: sourcePatch, errors: ["conflict"] },
  ({ params, body }) => scheduleSync(params.id, body.syncHours),
);

export const DELETE = route(
  { summary: "Remove a source, keeping or deleting its articles", access: "admin", query: sourceRemoval },
  ({ params, query }) => removeSource(params.id, query.articles),
);
