import { route } from "@/lib/http/route";
import { retryDeliveries } from "@/lib/notifications/retry-deliveries";

export const POST = route({ summary: "Retry every failing delivery now", access: "owner" }, () => retryDeliveries());
