import { streamTurn } from "@/lib/assistant/stream-turn";
import { takeTurn } from "@/lib/assistant/take-turn";
import { chatRequest, chatResponse } from "@/lib/contracts/chat";
import { route } from "@/lib/http/route";

export const POST = route(
  {
    summary: "Send a message and get the reply, as JSON or as a stream of events",
    access: "visitor",
    body: chatRequest,
    response: chatResponse,
    rateLimit: "chat",
    errors: ["not_found"],
  },
  ({ visitor, body, request }) =>
    request.headers.get("accept")?.includes("text/event-stream")
      ? streamTurn(request, (onProgress) => takeTurn(visitor, body, { onProgress }))
      : takeTurn(visitor, body),
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
