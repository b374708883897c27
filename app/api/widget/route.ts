import { widgetConfig, widgetQuery } from "@/lib/contracts/widget";
import { route } from "@/lib/http/route";
import { getWidgetConfig } from "@/lib/widget/get-widget-config";
import { withReadableRefusals } from "@/lib/widget/with-readable-refusals";

export const GET = withReadableRefusals(
  route(
    {
      summary: "Read the widget's name and opening lines",
      access: "public",
      query: widgetQuery,
      response: widgetConfig,
    },
    ({ query }) => getWidgetConfig(query.locale),
  ),
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
