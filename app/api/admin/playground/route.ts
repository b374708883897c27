import { chatRequest, chatResponse } from "@/lib/contracts/chat";
import { route } from "@/lib/http/route";
import { askInPlayground } from "@/lib/coaching/ask-in-playground";

export const POST = route(
  {
    summary: "Chat without touching the queue or the figures",
    access: "admin",
    body: chatRequest,
    response: chatResponse,
    errors: ["not_found"],
  },
  ({ body }) => askInPlayground(body),
);
