import { route } from "@/lib/http/route";
import { listDeliveries } from "@/lib/notifications/list-deliveries";

export const GET = route("GET /api/admin/deliveries", ({ query, locale }) => listDeliveries(query, locale));
