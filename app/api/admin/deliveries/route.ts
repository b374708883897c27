import { pageOf } from "@/lib/contracts/list";
import { delivery, deliveryQuery } from "@/lib/contracts/notifications";
import { route } from "@/lib/http/route";
import { listDeliveries } from "@/lib/notifications/list-deliveries";

export const GET = route(
  { summary: "List deliveries of notifications", access: "owner", query: deliveryQuery, response: pageOf(delivery) },
  ({ query, locale }) => listDeliveries(query, locale),
);
