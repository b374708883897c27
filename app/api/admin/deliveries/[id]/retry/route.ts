import { route } from "@/lib/http/route";
import { retryDelivery } from "@/lib/notifications/retry-deliveries";

export const POST = route({ summary: "Retry a delivery now", access: "owner", errors: ["conflict"] }, ({ params }) =>
  retryDelivery(params.id),
);
