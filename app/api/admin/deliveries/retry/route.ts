import { route } from "@/lib/http/route";
import { retryDeliveries } from "@/lib/notifications/retry-deliveries";

export const POST = route("POST /api/admin/deliveries/retry", () => retryDeliveries());
