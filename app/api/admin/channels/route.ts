import { listQuery, pageOf } from "@/lib/contracts/list";
import { channel, channelRequest, savedChannel } from "@/lib/contracts/notifications";
import { route } from "@/lib/http/route";
import { createChannel, listChannels } from "@/lib/notifications/channels";

export const GET = route(
  { summary: "List notification channels", access: "admin", query: listQuery, response: pageOf(channel) },
  ({ query }) => listChannels(query),
);

export const POST = route(
  { summary: "Add a notification channel", access: "admin", body: channelRequest, response: savedChannel, status: 201 },
  ({ body }) => createChannel(body),
);
