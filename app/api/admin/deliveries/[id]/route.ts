import { route } from "@/lib/http/route";
import { dismissDelivery } from "@/lib/notifications/retry-deliveries";

export const DELETE = route({ summary: "Dismiss a failing delivery", access: "owner" }, ({ params }) =>
  dismissDelivery(params.id),
);
