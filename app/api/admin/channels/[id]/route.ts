import { channelChange, savedChannel } from "@/lib/contracts/notifications";
import { route } from "@/lib/http/route";
import { changeChannel, removeChannel } from "@/lib/notifications/channels";

export const PATCH = route(
  { summary: "Change a channel", access: "admin", body: channelChange, response: savedChannel },
  ({ params, body }) => changeChannel(params.id, body),
);

export const DELETE = route({ summary: "Remove a channel and its deliveries", access: "admin" }, ({ params }) =>
  removeChannel(params.id),
);
