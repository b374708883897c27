import { route } from "@/lib/http/route";
import { getWidgetConfig } from "@/lib/widget/get-widget-config";
import { withReadableRefusals } from "@/lib/widget/with-readable-refusals";

export const GET = withReadableRefusals(route("GET /api/widget", ({ query }) => getWidgetConfig(query.locale)));

export { preflight as OPTIONS } from "@/lib/http/preflight";
