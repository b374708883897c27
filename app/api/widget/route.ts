import { route } from "@/lib/http/route";
import { noteWorking } from "@/lib/settings/seen-working";
import { getWidgetConfig } from "@/lib/widget/get-widget-config";
import { withReadableRefusals } from "@/lib/widget/with-readable-refusals";

export const GET = withReadableRefusals(
  route("GET /api/widget", async ({ query, request }) => {
    const origin = request.headers.get("origin");
    if (origin) await noteWorking("origin", origin);
    return getWidgetConfig(query.locale);
  }),
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
