import { route } from "@/lib/http/route";
import { getSettings } from "@/lib/settings/get-settings";
import { listRefusedOrigins } from "@/lib/settings/refused-origins";

export const GET = route("GET /api/admin/refused-origins", async () => ({
  items: await listRefusedOrigins((await getSettings()).allowedOrigins),
  nextCursor: null,
}));
