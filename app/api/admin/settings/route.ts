import { route } from "@/lib/http/route";
import { getSettings } from "@/lib/settings/get-settings";
import { updateSettings } from "@/lib/settings/update-settings";

export const GET = route("GET /api/admin/settings", () => getSettings());

export const PATCH = route("PATCH /api/admin/settings", ({ body }) => updateSettings(body));
