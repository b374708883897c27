import "server-only";
import type { ChatResponse, ProgressEvent } from "@/lib/contracts/chat";
import { errorBody } from "@/lib/http/error-response";

const HEARTBEAT_MS = 5_000;

const HEADERS = {
  "content-type": "text/event-stream; charset=utf-8",
  // Both keep a proxy from holding events back.
  "cache-control": "no-store, no-transform",
  "x-accel-buffering": "no",
};

/**
 * The stream opens with the first progress, once the message is stored, so a refusal keeps its own status.
 * The turn does not depend on the stream: if the client goes away, its reply is stored all the same.
 */
export async function streamTurn(
  request: Request,
  take: (onProgress: (event: ProgressEvent) => void) => Promise<ChatResponse>,
): Promise<Response> {
  let client: ReadableStreamDefaultController<Uint8Array> | undefined;
  const stream = new ReadableStream<Uint8Array>({
    start: (controller) => void (client = controller),
    cancel: () => void (client = undefined),
  });
  const write = (text: string): void => client?.enqueue(Buffer.from(text));
  const send = (event: string, data: unknown): void => write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);

  let accept = (): void => {};
  const accepted = new Promise<void>((resolve) => (accept = resolve));
  const turn = take((progress) => {
    send("progress", progress);
    accept();
  });
  await Promise.race([accepted, turn]);

  const heartbeat = setInterval(() => write(": heartbeat\n\n"), HEARTBEAT_MS);
  void turn
    .then(
      (response) => send("reply", response),
      async (error: unknown) => send("error", await errorBody(error, request)),
    )
    .finally(() => {
      clearInterval(heartbeat);
      client?.close();
      client = undefined;
    });
  return new Response(stream, { headers: HEADERS });
}
