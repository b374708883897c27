import { route } from "@/lib/http/route";
import { serveWidgetPicture } from "@/lib/widget/widget-pictures";

export const GET = route("GET /api/widget/pictures/[id]", ({ params, request }) =>
  serveWidgetPicture(request, params.id),
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
