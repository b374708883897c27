import { route } from "@/lib/http/route";
import { dismissDelivery } from "@/lib/notifications/retry-deliveries";

export const DELETE = route("DELETE /api/admin/deliveries/[id]", ({ params }) => dismissDelivery(params.id));
