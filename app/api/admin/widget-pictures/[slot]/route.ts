import { route } from "@/lib/http/route";
import { removeWidgetPicture, setWidgetPicture } from "@/lib/widget/widget-pictures";

export const PUT = route("PUT /api/admin/widget-pictures/[slot]", ({ params, request }) =>
  setWidgetPicture(params.slot, request),
);

export const DELETE = route("DELETE /api/admin/widget-pictures/[slot]", ({ params }) =>
  removeWidgetPicture(params.slot),
);
