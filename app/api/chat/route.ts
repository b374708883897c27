import { streamTurn } from "@/lib/assistant/stream-turn";
import { takeTurn } from "@/lib/assistant/take-turn";
import { route } from "@/lib/http/route";

export const POST = route("POST /api/chat", ({ visitor, body, request }) =>
  request.headers.get("accept")?.includes("text/event-stream")
    ? streamTurn(request, (onProgress) => takeTurn(visitor, body, { onProgress }))
    : takeTurn(visitor, body),
);

export { preflight as OPTIONS } from "@/lib/http/preflight";
