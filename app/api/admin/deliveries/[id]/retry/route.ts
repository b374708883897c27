import { route } from "@/lib/http/route";
import { retryDelivery } from "@/lib/notifications/retry-deliveries";

export const POST = route("POST /api/admin/deliveries/[id]/retry", ({ params }) => retryDelivery(params.id));
