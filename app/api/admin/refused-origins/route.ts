import { pageOf } from "@/lib/contracts/list";
import { refusedOrigin } from "@/lib/contracts/widget";
import { route } from "@/lib/http/route";
import { getSettings } from "@/lib/settings/get-settings";
import { listRefusedOrigins } from "@/lib/settings/refused-origins";

export const GET = route(
  {
    summary: "List the ten origins that were refused last",
    access: "admin",
    response: pageOf(refusedOrigin),
  },
  async () => ({ items: await listRefusedOrigins((await getSettings()).allowedOrigins), nextCursor: null }),
);
